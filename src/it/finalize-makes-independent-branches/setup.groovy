import dev.autoresearch.loop.CostProject
import dev.autoresearch.review.KeptSession

def project = CostProject.create(basedir).commit()
def sources = project.sources()
new KeptSession(project.root())
        .keep('Add a table', { sources.main('Table', 'static int cost() { return 800; }') })
        .keep('Use the table', { sources.edit(CostProject.WORK, '1000', 'Table.cost()') })
        .keep('Add something idle', { sources.main('Idle', '') })
project.remember()
return true
