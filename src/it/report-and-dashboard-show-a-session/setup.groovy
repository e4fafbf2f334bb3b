import dev.autoresearch.loop.CostProject

// The table is not committed, so run stops before it builds anything.
CostProject.create(basedir).commit()
        .write('results.tsv', 'commit\tval_bpb\tstatus\tdescription\nabc1234\t1.0\tkeep\tstart\nabc1235\t0.9\tkeep\twider\n')
return true
