import dev.autoresearch.loop.CostProject

def project = CostProject.in(basedir)
project.assertStopped('max-cost')
assert project.log().contains('Resuming after 1 run')
assert project.log().contains('The agent has cost $1.20 of $1.')
assert project.history().runs()*.description() == ['An idea', 'An idea']
return true
