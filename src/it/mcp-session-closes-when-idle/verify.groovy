import dev.autoresearch.build.MavenLaunch
import dev.autoresearch.loop.CostProject
import dev.autoresearch.server.StdioClient
import dev.autoresearch.server.TestServer
import java.nio.file.Path

def project = CostProject.in(basedir)
assert project.log().contains('Only the MCP server starts this goal')

def version = (project.log() =~ /autoresearch(?:-maven-plugin)?:([^:]+):mcp-session/)[0][1]
def settings = basedir.toPath().resolveSibling('interpolated-settings.xml')
def maven = new MavenLaunch(Path.of(System.getProperty('maven.home')), Path.of(System.getProperty('java.home')),
        localRepositoryPath.toPath(), false, ['-s', settings.toString()])

new StdioClient(TestServer.command(version, maven), project.root()).withCloseable { agent ->
    assert agent.call('init_experiment').endsWith('(run 1 of 50).')
    while (!agent.call('status').contains('Stopped: ')) {
        sleep 200
    }
    def late = agent.call('run_experiment')
    assert late.contains('The agent made no call for 1.0 s')
    assert late.endsWith('call init_experiment, which resumes the session from its best commit.')
}
assert project.history().runs().isEmpty()
project.assertCheckoutUnchanged()
return true
