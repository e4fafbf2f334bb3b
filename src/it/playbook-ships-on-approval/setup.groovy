import dev.autoresearch.loop.CostProject

def project = CostProject.create(basedir).write('autoresearch.yaml', 'version: 1\n').commit()
def remote = new File(basedir, 'remote.git').path
project.git('init', '--quiet', '--bare', remote)
project.git('remote', 'add', 'origin', remote)
project.git('checkout', '--quiet', '-b', 'feature')
project.sources().edit(CostProject.WORK, '1000', '900')
new File(basedir, 'test.properties').text = 'autoresearch.approve=' + project.commit().git('rev-parse', 'HEAD')
return true
