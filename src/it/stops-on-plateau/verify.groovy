import dev.autoresearch.loop.CostProject

def project = CostProject.in(basedir)
project.assertStopped('plateau').assertKept()
assert project.history().runs()*.description() == (['remembers'] * 5 + ['fresh'] * 2) * 2
return true
