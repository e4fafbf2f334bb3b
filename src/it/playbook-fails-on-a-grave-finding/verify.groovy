import dev.autoresearch.playbook.ScriptedProject

def log = new File(basedir, 'build.log').text
assert log.contains('Stopped: unmet') && log.contains('1 finding of severity low or worse')
assert ScriptedProject.in(basedir).findings('security', 'title') == ['A fixed answer']
return true
