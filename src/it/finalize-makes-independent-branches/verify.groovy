import dev.autoresearch.loop.CostProject

def project = CostProject.in(basedir).assertCheckoutUnchanged()
def branches = project.git('for-each-ref', '--format=%(refname:short)', 'refs/heads/autoresearch-review').readLines()
assert branches == ['01-use-the-table', '02-add-something-idle'].collect { 'autoresearch-review/cut-the-cost/' + it }
assert branches.collect { project.commitsOn(it) } == [['Add a table', 'Use the table'], ['Add something idle']]
assert project.log().contains('cost 1000 -> 800 (lower is better): gain +20.0%')
assert project.log().count('DOES NOT PAY BY ITSELF. cost 1000 -> 1000') == 1
assert project.session().resolve('review/01.md').toFile().text.contains('passes ` mvn verify `')
assert project.session().resolve('review/02.md').toFile().text.contains('DOES NOT PAY')
return true
