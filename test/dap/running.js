// Starting, moving and ending a game.
const assert = require('assert/strict');
const { execFileSync } = require('child_process');
const fs = require('fs');
const path = require('path');
const { Skip, THREAD, MAIN, matinee } = require('./editor');

// A Shockwave file has no source text, so the author's is wiped before the movie is compressed.
function makeShockwaveMovie() {
	const movie = fs.readFileSync('first.dir');
	const text = fs.readFileSync(MAIN, 'latin1').trim().replaceAll('\n', '\r');
	const start = movie.indexOf(text, 0, 'latin1');
	assert(start > 0);
	fs.writeFileSync('wiped.dir', movie.fill(0, start, start + text.length));
	const tool = path.join(path.dirname(process.env.MATINEE), 'build/test/dap/compress_tool');
	execFileSync(tool, ['wiped.dir', 'first.dcr']);
	assert.match(fs.readFileSync('first.dcr', 'latin1').slice(8, 12), /FGDM|MDGF/);
}

exports['a conditional breakpoint in a compressed movie, and a step back'] = async editor => {
	makeShockwaveMovie();
	await editor.open({ program: 'first.dcr' });
	const source = (await editor.ask('loadedSources')).sources.find(({ name }) => name === 'Main');
	const { content } = await editor.ask('source', { source, sourceReference: source.sourceReference });
	assert.doesNotMatch(content, /a comment/);
	const line = content.split('\n').findIndex(text => text.includes('twice = double(n)')) + 1;
	const [breakpoint] = await editor.breakAt(source, { line, condition: 'n = 2' });
	assert.equal(breakpoint.verified, true);
	const look = async () => ({
		...await editor.values(await editor.scope('Arguments')),
		...await editor.values(await editor.scope('Locals')),
		total: await editor.value('gTotal'),
	});

	const stop = await editor.go('configurationDone');
	assert.equal(stop.where, `breakpoint in addUp:${line}`);
	assert.deepEqual(stop.hitBreakpointIds, [breakpoint.id]);
	assert.deepEqual(await look(), { n: '2', twice: '<Void>', total: '2' });
	assert.equal((await editor.go('next')).where, `step in addUp:${line + 1}`);
	await editor.go('next');
	assert.equal(await editor.value('gTotal'), '6');
	assert.equal((await editor.go('stepBack')).where, `step in addUp:${line + 1}`);
	assert.deepEqual(await look(), { n: '2', twice: '4', total: '2' });
	await editor.go('stepBack');
	assert.deepEqual(await look(), { n: '2', twice: '<Void>', total: '2' });
	assert.equal((await editor.go('reverseContinue')).reason, 'entry');
	assert.equal(editor.frame.name, 'the start of first.dcr');
};

exports['a step and a step back in a real Shockwave game'] = async editor => {
	const program = path.join(process.env.MATINEE_CORPUS, 'games/spaced-penguin/spaced_penguin.dcr');
	if (!fs.existsSync(program))
		throw new Skip('no corpus');
	await editor.open({ program, stopOnEntry: true });
	await editor.go('configurationDone');
	const look = async () => [editor.frame, await editor.values(await editor.scope('Globals'))];
	const trail = [];
	while (trail.length < 4) {
		trail.push(await look());
		await editor.go('next');
	}
	assert.notDeepEqual(trail[0], trail[3]);
	while (trail.length > 0) {
		await editor.go('stepBack');
		assert.deepEqual(await look(), trail.pop());
	}
};

exports['steps in, out and by instruction'] = async editor => {
	await editor.open({ stopOnEntry: true });
	assert.equal((await editor.go('configurationDone')).where, 'entry in startMovie:4');
	assert.deepEqual(await editor.ask('threads'), { threads: [{ id: 1, name: 'Lingo' }] });
	await editor.breakAt({ name: 'Main' }, { line: 14 });
	await editor.go('continue');
	const { stackFrames } = await editor.go('stepIn');
	assert.deepEqual(stackFrames.map(({ name, line }) => `${name}:${line}`),
		['double:19', 'addUp:14', 'startMovie:8']);
	assert.deepEqual(await editor.ask('stackTrace', { ...THREAD, startFrame: 1, levels: 1 }),
		{ stackFrames: [stackFrames[1]], totalFrames: 3 });
	const start = editor.frame.instructionPointerReference;
	assert.equal((await editor.go('stepIn', { granularity: 'instruction' })).where, 'step in double:19');
	assert(BigInt(editor.frame.instructionPointerReference) > BigInt(start));
	await editor.go('stepBack', { granularity: 'instruction' });
	assert.equal(editor.frame.instructionPointerReference, start);
	assert.equal((await editor.go('stepOut')).where, 'step in addUp:14');
};

exports['pauses, restarts and ends an endless loop'] = async editor => {
	await editor.open({ args: ['--do', 'spin()'] });
	await editor.until('output', 'configurationDone');
	await assert.rejects(editor.ask('stackTrace', THREAD), /notStopped/);
	while ((await editor.go('pause')).stackFrames[0].name !== 'spin')
		await editor.ask('continue', THREAD);
	await editor.ask('continue', THREAD);
	await assert.rejects(editor.ask('restart', { arguments: { program: 1 } }), /wrong arguments/);
	await editor.breakAt({ name: 'Main' }, { line: 10 });
	assert.equal((await editor.go('restart')).where, 'breakpoint in startMovie:10');
	await editor.ask('continue', THREAD);
	await editor.until('terminated', 'terminate');
	assert.deepEqual(editor.events('exited'), [{ exitCode: 0 }]);
};

exports['the end of input ends a running game, and leaves its recording'] = async editor => {
	await editor.open({ args: ['--record', 'left.recording'] });
	await editor.until('output', 'configurationDone');
	editor.outputStream.end();
	await editor.ended;
	assert.match(matinee('first.dir', '--headless', '--replay', 'left.recording'), /total 12/);
};

for (const noDebug of [false, true]) {
	exports[`prints what a plain run does, with noDebug ${noDebug}`] = async editor => {
		const args = ['--frames', '8', '--do', 'fail(5)', '--trace', 'gTotal'];
		await editor.begin();
		await editor.breakAt({ name: 'Main' }, { line: 4, condition: String(Number(noDebug)) });
		await Promise.all([editor.waitForEvent('terminated'), editor.launchGame({ noDebug, args }),
			editor.ask('configurationDone')]);
		assert.equal(editor.output('stdout'),
			matinee('first.dir', '--headless', ...args, '--trace-file', 'trace.csv'));
		assert.match(editor.output('stderr'), /script error: .*handler fail, line 34\n/);
		assert.deepEqual(editor.messages.map(({ event }) => event).filter(Boolean).slice(-2),
			['exited', 'terminated']);
	};
}

exports['a profile with noDebug'] = async editor => {
	await editor.begin();
	await editor.until('terminated', 'launch',
		{ program: 'first.dir', headless: true, noDebug: true, args: ['--frames=1', '--profile=stacks'] });
	assert.match(editor.output('stderr'), /^ +3 .* Main:double$/m);
};

exports['stops at the end of a recording, and runs it backwards'] = async editor => {
	matinee('first.dir', '--headless', '--frames', '3', '--record', 'short.recording');
	await editor.open({ args: ['--replay', 'short.recording'], stopAtEnd: true });
	assert.equal((await editor.go('configurationDone')).text, 'The run has reached its end.');
	await editor.breakAt({ name: 'Main' }, { line: 15 });
	assert.equal((await editor.go('reverseContinue')).where, 'breakpoint in addUp:15');
	assert.equal(await editor.value('n'), '3');
	await editor.go('continue');
	assert.deepEqual(await editor.until('exited', 'continue', THREAD), { exitCode: 0 });
};
