// Looking at a stopped game, and changing it.
const assert = require('assert/strict');

exports['objects, ancestors and pages of a list'] = async editor => {
	await editor.stopIn('bump');
	const { variables } = await editor.ask('variables', { variablesReference: await editor.scope('Properties') });
	assert.deepEqual(await editor.values(variables[0].variablesReference), { pLegs: '4' });
	await editor.value('repeat with gTotal = 1 to 500\ngLog.add(gTotal * gTotal)\nend repeat', 'repl');
	const list = await editor.ask('evaluate', { expression: 'gLog', context: 'hover' });
	assert.deepEqual([list.type, list.indexedVariables], ['list', 500]);
	assert.deepEqual(await editor.values(list.variablesReference, { filter: 'indexed', start: 299, count: 2 }),
		{ '[300]': '90000', '[301]': '90601' });
	assert.deepEqual(await editor.values(list.variablesReference, { filter: 'named' }), {});
};

exports['setVariable and setExpression change how the game goes on'] = async editor => {
	await editor.stopIn('double', {}, { supportsInvalidatedEvent: true });
	await editor.ask('setFunctionBreakpoints', { breakpoints: [] });
	const set = await editor.ask('setVariable',
		{ variablesReference: await editor.scope('Arguments'), name: 'n', value: '49 + 1' });
	assert.deepEqual(set, { value: '50', type: 'integer', variablesReference: 0 });
	const assign = async (expression, value, frameId) =>
		(await editor.ask('setExpression', { expression, value, frameId })).value;
	assert.equal(await assign('i', '2', 3), '2');
	assert.equal(await assign('gLog', '[1, 2]'), '[1, 2]');
	assert.equal(await assign('getAt(gLog, 2)', '"é"'), '"é"');
	await editor.until('terminated', 'continue', { threadId: 1 });
	assert.match(editor.output('stdout'), /^-- "total 106"\n-- "106 \[1, "é", /);
	assert.equal(editor.events('invalidated').length, 4);
};

exports['the console takes expressions, statements and commands'] = async editor => {
	await editor.stopIn('addUp');
	const enter = text => editor.value(text, 'repl');
	assert.equal(await editor.value('gCounter.bump()'), '1');
	assert.equal(await enter('print gCounter.bump()'), '1');
	assert.equal(await enter('gCounter.bump()'), '1');
	assert.equal(await enter('gCounter.pCount'), '1');
	assert.equal(await editor.value('n = 7'), '0');
	await enter('n = 7');
	await enter('put n * 2');
	assert.equal(editor.output('stdout'), '-- 14\n');
	assert.match(await enter('bt'), /^#0 +addUp \(n=7\) at Main:14\n#1 /);
	assert.match(await enter('markers'), /middle/);
	assert.match(await enter('help'), /sprites/);
	await assert.rejects(enter('continue'), /no variable continue/);
	await enter('catch marker middle');
	await editor.ask('setFunctionBreakpoints', { breakpoints: [] });
	assert.equal((await editor.go('continue')).text, 'Frame 3, "middle"');
};

exports['completions'] = async editor => {
	await editor.stopIn('addUp');
	const complete = async (text, column = text.length + 1) =>
		(await editor.ask('completions', { text, column, frameId: 1 })).targets.map(({ label }) => label);
	assert.deepEqual(await complete('1 + t'), ['twice', 'tick']);
	assert.deepEqual(await complete('gCounter.p'), ['pCount']);
	assert.deepEqual(await complete('"😀" & gLxyz', 10), ['gLog']);
	assert.deepEqual(await complete('spr'), ['sprites']);
};
