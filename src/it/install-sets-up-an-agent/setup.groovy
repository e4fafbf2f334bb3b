import dev.autoresearch.loop.CostProject

CostProject.create(basedir).commit()
return true
