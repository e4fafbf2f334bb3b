import dev.autoresearch.loop.CostProject

def project = CostProject.in(basedir)
project.assertStopped('max-runs').assertKept('Tune', 'Rebuild it all', 'Polish')
assert project.log().contains('Starting 1 job')
return true
