import com.google.gson.Gson
import dev.autoresearch.guard.Calls
import dev.autoresearch.loop.CostProject
import dev.autoresearch.server.StdioClient

def project = CostProject.in(basedir)
def root = project.root()
def read = { path -> new Gson().fromJson(root.resolve(path).toFile().text, Map) }
assert project.log().contains('git commit -m "Set up autoresearch for claude"')
assert root.resolve('.claude/skills/autoresearch-fix/SKILL.md').toFile().text.contains(':playbook -Dautoresearch.name=fix')
assert project.log().contains('Took autoresearch from muse; no setting had to change')

def hook = ['sh', '-c', read('.claude/settings.json').hooks.PreToolUse[0].hooks[0].command].execute(null as List, root.toFile())
hook.outputStream.withWriter { it << Calls.tool(root, 'Read', [file_path: '.env']) }
assert Calls.refusal(hook.text).contains('credentials')

def server = read('.mcp.json').mcpServers.autoresearch
new StdioClient([server.command] + server.args, root.resolve('src')).withCloseable { agent ->
    assert agent.call('audit').contains('.claude/settings.json: This file is coding-agent configuration')
}
return true
