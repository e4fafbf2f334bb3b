import static dev.autoresearch.playbook.ScriptedProject.*

def bug = { title, failure ->
    answer(cited('title', title, 'cause', 'c', 'remedy', 'r', 'severity', 'high', 'test', 'demo.CostTest', 'failure', failure))
}
def proof = test('CostTest', 'assertEquals(100, Work.cost());')

create(basedir.toPath())
        .on('debug', 'Proved so far:*Too dear*Tried without', answer([none: 'That explains it']))
        .on('debug', 'another reason', proof + bug('Too dear', 'but was: <1000>'))
        .on('debug', 'build-failed', proof + bug('Null cost', 'NullPointerException'))
        .on('debug', '', test('CostTest', 'Work.price();') + bug('No price', 'price'))
        .on('fix', 'Too dear*but was: <1000>', replace(WORK, '1000', '100') + 'echo Lower the cost')
        .commit()
return true
