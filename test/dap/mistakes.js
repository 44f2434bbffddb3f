// Each of these gets an error reply, and debugging goes on.
const assert = require('assert/strict');

const framed = text => `Content-Length: ${Buffer.byteLength(text)}\r\n\r\n${text}`;

exports['malformed messages'] = async editor => {
	const mistakes = [
		['Content-Type: text\r\n\r\n{"seq":1}', /no Content-Length/],
		['Content-Length: -4\r\n\r\n{}', /needs a number/],
		[`Content-Length: 5000000\r\n\r\n"${'x'.repeat(4999998)}"`, /up to 4194304/],
		['x'.repeat(200000), /does not end/],
		[framed('{"seq": 1,'), /not JSON/],
		[framed(''), /not JSON/],
		[Buffer.from('Content-Length: 5\r\n\r\n["\xff"]', 'latin1'), /not JSON/],
		[framed('[]'), /needs a seq/],
		[framed('{"seq":0,"type":"request","command":"threads","arguments":7}'), /not an object/],
	];
	await editor.stopIn('addUp');
	for (const [bytes, complaint] of mistakes) {
		const count = editor.messages.length;
		editor.outputStream.write(bytes);
		assert.equal(await editor.value('n'), '1');
		const replies = editor.messages.slice(count, -1);
		assert.deepEqual(replies.map(({ type, success }) => [type, success]), [['response', false]]);
		assert.match(replies[0].message, complaint);
	}
};

exports['wrong requests'] = async editor => {
	await editor.begin();
	const refuse = (command, args, complaint) => assert.rejects(editor.ask(command, args), complaint);
	await refuse('next', { threadId: 1 }, /no game/);
	await refuse('launch', {}, /program/);
	await refuse('launch', { program: 'absent.dir', headless: true }, /absent\.dir/);
	await refuse('launch', { program: 'first.dir', args: ['--frames', 'x'] }, /--frames needs/);
	await refuse('launch', { program: 'first.dir', args: [1] }, /list of strings/);
	await refuse('launch', { program: 'first.dir', args: ['--help'] }, /help/);
	await editor.launchGame({ stopOnEntry: true });
	await editor.go('configurationDone');
	await refuse('launch', { program: 'first.dir' }, /already/);
	await refuse('fly', {}, /no request "fly"/);
	await refuse('scopes', { frameId: 'top' }, /wrong arguments/);
	await refuse('scopes', { frameId: 9 }, /no such frame/);
	await refuse('variables', { variablesReference: 1, start: -1 }, /negative/);
	await refuse('source', { sourceReference: 99 }, /no such source/);
	await refuse('source', { sourceReference: 2 ** 32 + 1 }, /no such source/);
	assert.deepEqual(await editor.values(await editor.scope('Globals') + 2 ** 32), {});
	await refuse('disassemble', { memoryReference: '0x5', instructionCount: 2 ** 32 + 1 }, /instructionCount/);
	await refuse('setBreakpoints', { source: { name: 'Main' }, breakpoints: [{ line: '4' }] }, /wrong arguments/);
	await refuse('disassemble', { memoryReference: '0x5', instructionCount: 1 }, /no script/);
	await refuse('evaluate', { expression: '1 +' }, /./);
	await refuse('evaluate', { expression: '[1][2]', context: 'repl' }, /out of range/);
	await refuse('exceptionInfo', { threadId: 1 }, /not stopped at/);
	const refused = await editor.breakAt({ name: 'Main' },
		{ line: 400 }, { line: 0 }, { line: 5, condition: '(' }, { line: 5, hitCondition: 'often' });
	assert.deepEqual(refused.map(({ reason }) => reason), Array(4).fill('failed'));
	assert.equal((await editor.go('next')).where, 'step in startMovie:5');
};
