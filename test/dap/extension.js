// The extension for VS Code, with the library that VS Code colours with.
const assert = require('assert/strict');
const fs = require('fs');
const Module = require('module');
const oniguruma = require('vscode-oniguruma');
const textmate = require('vscode-textmate');
const { inTree } = require('./editor');

const read = name => JSON.parse(fs.readFileSync(inTree(`dists/vscode/${name}`), 'utf8'));
const manifest = read('package.json');

exports['the grammar colours Lingo'] = async () => {
	const [{ path, scopeName }] = manifest.contributes.grammars;
	await oniguruma.loadWASM(fs.readFileSync(require.resolve('vscode-oniguruma/release/onig.wasm')));
	const registry = new textmate.Registry({ onigLib: Promise.resolve(oniguruma), loadGrammar: async () => read(path) });
	const grammar = await registry.loadGrammar(scopeName);
	const colour = line => grammar.tokenizeLine(line).tokens.filter(({ scopes }) => scopes[1])
		.map(token => `${line.slice(token.startIndex, token.endIndex)}|${token.scopes[1].split('.', 2).join('.')}`);
	assert.deepEqual(colour('ON mouseUp me -- "why"'),
		['ON|storage.type', 'mouseUp|entity.name', 'me|variable.language', '-- "why"|comment.line']);
	assert.deepEqual(colour('  return "--" & RETURN & f(#a, 1.5)'),
		['return|keyword.control', '"--"|string.quoted', '&|keyword.operator', 'RETURN|constant.language',
			'&|keyword.operator', 'f|entity.name', '#a|constant.other', '1.5|constant.numeric']);
	assert.deepEqual(colour('set the locH of sprite x1.end'),
		['set|keyword.other', 'the|keyword.other', 'locH|variable.other', 'of|keyword.control',
			'sprite|support.type', 'end|variable.other']);
};

exports['a block is indented'] = async () => {
	const { pattern, flags } = read(manifest.contributes.languages[0].configuration).indentationRules.increaseIndentPattern;
	const lines = ['on go', 'If x then -- why', 'if x then exit', 'online = 1'];
	assert.deepEqual(lines.map(line => new RegExp(pattern, flags).test(line)), [true, true, false, false]);
};

exports['the extension runs "matinee dap" in a stand-in for VS Code'] = async () => {
	const factories = {};
	const settings = manifest.contributes.configuration.properties;
	const vscode = {
		workspace: { getConfiguration: section => ({ get: key => settings[`${section}.${key}`].default }) },
		debug: { registerDebugAdapterDescriptorFactory: (type, factory) => { factories[type] = factory; } },
		DebugAdapterExecutable: Array,
	};
	const load = Module._load;
	Module._load = (name, ...rest) => (name === 'vscode' ? vscode : load(name, ...rest));
	require(inTree(`dists/vscode/${manifest.main}`)).activate({ subscriptions: [] });
	Module._load = load;
	const factory = factories[manifest.contributes.debuggers[0].type];
	assert.deepEqual(factory.createDebugAdapterDescriptor({ workspaceFolder: { uri: { fsPath: '/game' } } }),
		['matinee', ['dap'], { cwd: '/game' }]);
};
