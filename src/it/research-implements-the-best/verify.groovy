import dev.autoresearch.playbook.ScriptedProject

def project = ScriptedProject.in(basedir)
assert project.commits() == ['Cache it']
assert project.prompts('brief').any { it.contains('Economise') }
return true
