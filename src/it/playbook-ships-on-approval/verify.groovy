import dev.autoresearch.playbook.ScriptedProject

def scripted = ScriptedProject.in(basedir)
assert scripted.findings('ship', 'title') == ['audit', 'regression', 'verify', 'finalize', 'push']
assert scripted.findings('ship', 'status') == ['passed', 'passed', 'passed', 'skipped', 'passed']
assert scripted.project.git('ls-remote', 'origin') == scripted.project.git('rev-parse', 'HEAD') + '\trefs/heads/feature'
return true
