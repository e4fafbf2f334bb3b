import dev.autoresearch.playbook.ScriptedProject

def project = ScriptedProject.in(basedir)
def log = new File(basedir, 'build.log').text
assert log.contains('Pipeline fix-bug: debug -> fix -> compare') && log.contains('The test of success holds')
assert project.outcomes() == ['build-failed', 'unproven', 'accepted', 'accepted']
assert project.findings('debug', 'title') == ['Too dear']
assert project.commits() == ['Reproduce: Too dear', 'Lower the cost']
assert project.findings('compare', 'detail')[0].startsWith('STABLE')
return true
