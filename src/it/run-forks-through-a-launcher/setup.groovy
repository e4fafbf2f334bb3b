import dev.autoresearch.loop.Landscape

def launcher = "cd '$basedir' && exec \"\$@\" -s '${basedir}/../interpolated-settings.xml' '-Dmaven.repo.local=$localRepositoryPath'"
new File(basedir, 'launch.sh').text = launcher
Landscape.create(basedir.toPath(), 'forks: {count: 1, launcher: [sh, ../launch.sh]}')
return true
