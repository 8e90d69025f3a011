// Reading the command line that a terminal runs, and writing the one that an agent is to run.

const WORD_OR_SEPARATOR = /(?:'[^']*'|"[^"]*"|[^\s;&'"]|(?<=>)&)+|;|&&/g;
const LAUNCHER = /^(sudo|env|time|exec|npx|bunx|uvx|node|python3?|(ba|z|fi|da)?sh|pwsh|\w+=.*|-.*)$/;
const SHELL = /^(\S*[\\/])?((ba|z|fi|da|k|tc)?sh|nu|pwsh|powershell|cmd)(\.exe)?(\s+-\S+)*$/;

/** The name by which the player knows what a command line runs: `claude` for `cd app && npx claude --resume`. */
export function programOf(commandLine: string): string | undefined {
  const all: string[] = commandLine.replace(/[\s;]+$/, '').match(WORD_OR_SEPARATOR) ?? [];
  const words = all.slice(all.findLastIndex((word) => word === ';' || word === '&&') + 1);
  const word = words.find((each) => !LAUNCHER.test(each)) ?? words.at(0);
  return word?.replace(/['"]/g, '').split(/[\\/]/).at(-1);
}

/** A shell that was started from the first one beeps as that does, when it cannot complete a word. */
export function isShell(commandLine: string): boolean {
  return SHELL.test(commandLine.trim());
}

/**
 * The command that sets off the signal, given the path of its file's URI. A hook must print nothing and succeed.
 * Outside Windows it writes the ids of its process's ancestors, among which is the shell of the agent's terminal.
 */
export function signalCommand(path: string): string {
  if (/^\/[a-z]:/i.test(path)) {
    const quoted = path.slice(1).replaceAll("'", "''");
    return `powershell -NoProfile -Command "Set-Content -LiteralPath '${quoted}' 0 -ErrorAction Ignore; exit 0"`;
  }
  const ancestors = 'p=$$; while [ $p -gt 1 ]; do echo $p; p=$(($(ps -o ppid= -p $p)+0)); done';
  return `{ ${ancestors} > '${path.replaceAll("'", "'\\''")}'; } 2>/dev/null || true`;
}
