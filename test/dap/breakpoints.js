// Every kind of breakpoint, and every way to name a script.
const assert = require('assert/strict');
const fs = require('fs');
const path = require('path');
const { pathToFileURL } = require('url');
const { THREAD, MAIN, matinee } = require('./editor');

const lineOf = (file, text) =>
	fs.readFileSync(file, 'utf8').split('\n').findIndex(line => line.includes(text)) + 1;

exports["the client's own start, in a file of a pack folder"] = async editor => {
	await editor.start();
	await editor.hitBreakpoint({ program: 'first.dir', headless: true }, { path: MAIN, line: 6 });
	await Promise.all([editor.stepInRequest(THREAD),
		editor.assertStoppedLocation('step', { path: path.join(MAIN, '../counter.ls'), line: 4 })]);
};

exports['breakpoints before the launch, with lines from 0 and URIs'] = async editor => {
	fs.mkdirSync('my scripts');
	fs.writeFileSync('my scripts/é.ls', `\ufeff${fs.readFileSync(MAIN, 'utf8').replaceAll('\n', ' \r\n')}`);
	const source = { path: pathToFileURL('my scripts/é.ls').href };
	await editor.begin({ linesStartAt1: false, columnsStartAt1: false, pathFormat: 'uri' });
	const [early] = await editor.breakAt(source, { line: 11 });
	assert.equal(early.reason, 'pending');
	await editor.ask('configurationDone');
	const stop = await editor.go('launch', { program: 'first.dir', headless: true });
	assert.equal(stop.where, 'breakpoint in addUp:13');
	assert.deepEqual([editor.frame.column, editor.frame.source.path], [0, source.path]);
	const { id, verified, line } = editor.events('breakpoint').at(-1).breakpoint;
	assert.deepEqual([id, verified, line], [early.id, true, 13]);
	assert.deepEqual(await editor.ask('breakpointLocations', { source, line: 11, endLine: 14 }),
		{ breakpoints: [{ line: 13 }, { line: 14 }] });
};

for (const tool of ['decompile', 'extract']) {
	exports[`a breakpoint in a file from ${tool}`] = async editor => {
		matinee(tool, 'first.dir', '-o', tool);
		const file = path.resolve(tool, fs.readdirSync(tool).find(name => /Main\.ls$/.test(name)));
		fs.writeFileSync(file, `-- Notes\n\n${fs.readFileSync(file, 'utf8')}`);
		const line = lineOf(file, 'gTotal + twice');
		await editor.open();
		await editor.breakAt({ path: file }, { line });
		assert.equal((await editor.go('configurationDone')).where, `breakpoint in addUp:${line}`);
		assert.equal(editor.frame.source.path, file);
		assert.equal(await editor.value('[twice, gTotal]'), '[2, 0]');

		fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace('n * 2', 'n * 3'));
		const [stale] = await editor.breakAt({ path: file }, { line });
		assert.equal(stale.verified, false);
		assert.match(stale.message, /this file's code/);
	};
}

exports['a restart takes up a script that was changed and packed again'] = async editor => {
	fs.cpSync(path.dirname(MAIN), 'changing', { recursive: true });
	const file = path.resolve('changing/main.ls');
	await editor.open();
	await editor.breakAt({ path: file }, { line: 15 });
	await editor.go('configurationDone');
	fs.writeFileSync(file, fs.readFileSync(file, 'utf8').replace('n * 2', 'n * 7'));
	matinee('pack', 'changing', '-o', 'changed.dir');
	await editor.go('restart', { arguments: { program: 'changed.dir', headless: true } });
	assert.deepEqual([editor.frame.source.path, await editor.value('twice')], [file, '7']);
};

exports['breakpoints bind when their movie loads'] = async editor => {
	await editor.open();
	const [waiting] = await editor.breakAt({ name: 'Later' }, { line: 3 });
	const { breakpoints: [named] } =
		await editor.ask('setFunctionBreakpoints', { breakpoints: [{ name: 'Stay:exitFrame' }] });
	assert.deepEqual([waiting.verified, named.verified], [false, false]);
	assert.equal((await editor.go('configurationDone')).where, 'breakpoint in startMovie:3');
	assert.deepEqual(editor.events('breakpoint').map(({ breakpoint }) => [breakpoint.id, breakpoint.verified]),
		[[waiting.id, true], [named.id, true]]);
	const changes = editor.events('loadedSource').map(({ reason, source }) => `${reason} ${source.name}`);
	assert.deepEqual(changes.filter(change => /Main|Later/.test(change)),
		['new Main', 'new Later', 'removed Main']);
	assert.equal((await editor.go('continue')).where, 'function breakpoint in exitFrame:2');
};

exports['hit conditions and log messages'] = async editor => {
	const counts = { '2': '23', '>2': '3', '== 2': '2', '<2': '1', '<=2': '12', '% 2': '2' };
	await editor.open();
	await editor.breakAt({ name: 'Main' },
		...Object.keys(counts).map(hitCondition => ({ line: 14, hitCondition, logMessage: `${hitCondition}:{n}` })));
	await editor.until('terminated', 'configurationDone');
	const lines = editor.output('console').split('\n');
	for (const [condition, hits] of Object.entries(counts))
		assert.equal(lines.filter(line => line.startsWith(`${condition}:`)).map(line => line.at(-1)).join(''), hits);
};

exports['a breakpoint that is sent again keeps its count'] = async editor => {
	const third = { line: 15, hitCondition: '==3' };
	await editor.open();
	await editor.breakAt({ name: 'Main' }, third, { line: 14, condition: 'n = 2' });
	await editor.go('configurationDone');
	await editor.breakAt({ name: 'Main' }, third);
	assert.equal((await editor.go('continue')).where, 'breakpoint in addUp:15');
	assert.equal(await editor.value('n'), '3');
};

exports['data breakpoints, forwards and backwards'] = async editor => {
	await editor.stopIn('Counter:bump');
	await editor.ask('setFunctionBreakpoints', { breakpoints: [] });
	const watch = async (scope, name) => {
		const variablesReference = await editor.scope(scope);
		const { dataId } = await editor.ask('dataBreakpointInfo', { variablesReference, name });
		return dataId && (await editor.ask('setDataBreakpoints', { breakpoints: [{ dataId }] })).breakpoints[0].verified;
	};
	assert.equal(await watch('Arguments', 'me'), null);
	assert.equal(await watch('Properties', 'pCount'), true);
	const stop = await editor.go('continue');
	assert.equal(stop.where, 'data breakpoint in bump:11');
	assert.match(stop.text, /^Old value = 0\nNew value = 1/);
	assert.equal(await watch('Globals', 'gTotal'), true);
	assert.equal((await editor.go('reverseContinue')).where, 'data breakpoint in addUp:15');
	assert.equal(await editor.value('gTotal'), '6');
};

exports['disassembly and instruction breakpoints'] = async editor => {
	await editor.stopIn('addUp');
	const memoryReference = editor.frame.instructionPointerReference;
	const { instructions } =
		await editor.ask('disassemble', { memoryReference, instructionOffset: -200, instructionCount: 400 });
	assert.equal(instructions.length, 400);
	assert.deepEqual([instructions[200].address, instructions[200].line], [memoryReference, 14]);
	assert.deepEqual([instructions[0].presentationHint, instructions[399].presentationHint], ['invalid', 'invalid']);
	assert(instructions.slice(1).every(({ address }, i) => BigInt(address) > BigInt(instructions[i].address)));

	const call = instructions.slice(200).find(({ instruction }) => /double/.test(instruction));
	const offset = Number(BigInt(call.address) - BigInt(memoryReference));
	const { breakpoints: [breakpoint] } = await editor.ask('setInstructionBreakpoints',
		{ breakpoints: [{ instructionReference: memoryReference, offset }] });
	assert.equal((await editor.go('continue')).where, 'instruction breakpoint in addUp:14');
	assert.equal(editor.frame.instructionPointerReference, breakpoint.instructionReference);
	assert.equal((await editor.go('stepIn', { granularity: 'instruction' })).where, 'step in double:19');
	await editor.ask('setFunctionBreakpoints', { breakpoints: [] });
	assert.equal((await editor.go('restart')).where, 'instruction breakpoint in addUp:14');
};

exports['exception filters'] = async editor => {
	await editor.open({ args: ['--frames', '4', '--do', 'fail(3)', '--do', 'fail(5)'] });
	const { breakpoints } = await editor.ask('setExceptionBreakpoints',
		{ filters: ['unsupported', 'other'], filterOptions: [{ filterId: 'error', condition: 'index = 5' }] });
	assert.deepEqual(breakpoints.map(({ verified }) => verified), [true, false, true]);
	assert.equal((await editor.go('configurationDone')).where, 'exception in fail:34');
	assert.equal(await editor.value('index'), '5');
	assert.deepEqual(await editor.ask('exceptionInfo', THREAD),
		{ exceptionId: 'error', description: 'Script error: Index out of range', breakMode: 'always' });
};
