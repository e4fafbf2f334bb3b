import dev.autoresearch.loop.CostProject

def project = CostProject.in(basedir).assertNoBranch()
def policy = project.root().resolve('autoresearch.yaml').toFile().text
assert policy.startsWith('#\n# SPDX-License-Identifier')
assert policy =~ /surefire: .*SlowTest/
assert policy.contains("- 'src/main/**'")
assert project.log().contains('test_time measured')
assert project.log() =~ /mvn .*dev.autoresearch:autoresearch-maven-plugin:[^:]+:run\R/
assert project.git('status', '--porcelain', '--ignored') == '?? autoresearch.yaml'
assert project.git('worktree', 'list').readLines().size() == 1
return true
