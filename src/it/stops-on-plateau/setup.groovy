import dev.autoresearch.loop.CostProject
import static dev.autoresearch.loop.CostProject.*

CostProject.create(basedir).policy('stop: {maxDiscards: 10}').write('tools/agent.sh', """
    echo "// \$AUTORESEARCH_RUN" >> $WORK
    { cat; git log; } | grep -q -e 'Set up' -e 'Run 1,' && echo remembers || echo fresh
    """).commit()
return true
