import dev.autoresearch.loop.CostProject

CostProject.create(basedir).measuring('echo METRIC cost=1000').write('autoresearch.yaml', '''
goal: Cut the cost
benchmark: {command: [sh, tools/measure.sh], metric: cost, direction: lower}
agent: {timeoutSeconds: 1}
''').commit()
return true
