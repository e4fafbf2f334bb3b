import dev.autoresearch.loop.CostProject

def idea = 'echo An idea; echo USAGE tokens=1000 cost=0.6'
CostProject.create(basedir).policy('stop: {maxCost: 1}').agent(idea, idea, idea).commit()
return true
