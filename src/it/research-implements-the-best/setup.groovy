import static dev.autoresearch.playbook.ScriptedProject.*

create(basedir.toPath())
        .withResearchers()
        .on('evaluate', '', favouring('Cache'))
        .on('implement', 'Cache it', replace(WORK, '1000', '500'))
        .commit()
return true
