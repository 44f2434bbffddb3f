// Runs the cases, each with an adapter of its own, and prints TAP.
const { Editor, Skip } = require('./editor');

const cases = ['running', 'breakpoints', 'inspection', 'mistakes', 'extension']
	.flatMap(file => Object.entries(require(`./${file}`)));

async function main() {
	for (const [index, [name, run]] of cases.entries()) {
		const editor = new Editor();
		try {
			await run(editor);
			await editor.leave();
			console.log(`ok ${index + 1} - ${name}`);
		} catch (error) {
			if (error instanceof Skip) {
				console.log(`ok ${index + 1} - ${name} # SKIP ${error.message}`);
			} else {
				console.log(`not ok ${index + 1} - ${name}`);
				console.log(`${error.stack}\n${editor.diagnostics}`.replace(/^/gm, '# '));
			}
		}
		editor.stopAdapter();
	}
	process.exit(); // Waits that a failed case left behind would keep Node alive.
}

main();
