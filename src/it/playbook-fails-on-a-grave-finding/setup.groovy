import static dev.autoresearch.playbook.ScriptedProject.*

create(basedir.toPath())
        .on('security', 'Draw up*Uploads', answer([title: 'A library', assets: 'a', entries: 'e', defences: 'd']))
        .on('security', 'A04', items(cited('title', 'A fixed answer', 'attack', 'a', 'remedy', 'r', 'severity', 'low')))
        .on('security', '', items())
        .commit()
return true
