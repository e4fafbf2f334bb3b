import dev.autoresearch.loop.CostProject

def project = CostProject.in(basedir)
assert project.log().contains('val_bpb: 1 -> 0.9 (lower is better)')
assert project.root().resolve('target/autoresearch/report.html').toFile().text.contains('"hypothesis":"wider"')
assert project.log() =~ /(?s)Dashboard: http:\/\/127\.0\.0\.1:\d+\/\p{XDigit}{32}\/.*Stopped: dirty-tree/
assert project.log().contains('-Dautoresearch.port is 70000')
return true
