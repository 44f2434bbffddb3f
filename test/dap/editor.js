// Microsoft's client, with shorthands for what a user does. The movies are those of test/debug.
const assert = require('assert');
const { execFileSync } = require('child_process');
const { once } = require('events');
const path = require('path');
const { DebugClient } = require('@vscode/debugadapter-testsupport');

const { MATINEE, MATINEE_SOURCE } = process.env;
const PATIENCE_MS = 60000;
const THREAD = { threadId: 1 };

class Skip extends Error {}

class Editor extends DebugClient {
	constructor() {
		super(MATINEE, 'dap', 'matinee');
		this.defaultTimeout = PATIENCE_MS;
		this.messages = [];
		this.diagnostics = '';
	}

	dispatch(text) {
		const message = JSON.parse(text);
		assert.equal(message.seq, this.messages.push(message));
		super.dispatch(text);
	}

	async begin(client = {}) {
		await this.start();
		this._adapterProcess.stderr.on('data', text => { this.diagnostics += text; });
		this.ended = once(this._adapterProcess, 'close');
		const initialized = this.waitForEvent('initialized');
		const capabilities = await this.ask('initialize', { adapterID: 'matinee', ...client });
		await initialized;
		return capabilities;
	}

	// The client's own promise never settles if the adapter dies.
	async ask(command, args) {
		const died = this.ended.then(([status]) => { throw new Error(`ended with ${status}`); });
		return (await Promise.race([this.send(command, args), died])).body;
	}

	launchGame(more = {}) {
		return this.ask('launch', { program: 'first.dir', headless: true, args: ['--frames', '8'], ...more });
	}

	async open(more, client) {
		await this.begin(client);
		await this.launchGame(more);
	}

	// Sends a request, and gives the body of the event that follows.
	async until(event, command, args) {
		const [message] = await Promise.all([this.waitForEvent(event), this.ask(command, args)]);
		return message.body;
	}

	// The same for a move. The result is the event's body with the innermost frame.
	async go(command, args) {
		const stop = await this.until('stopped', command, { ...THREAD, ...args });
		const { stackFrames } = await this.ask('stackTrace', THREAD);
		this.frame = stackFrames[0];
		return { ...stop, stackFrames, where: `${stop.reason} in ${this.frame.name}:${this.frame.line}` };
	}

	async breakAt(source, ...breakpoints) {
		return (await this.ask('setBreakpoints', { source, breakpoints })).breakpoints;
	}

	async stopIn(handler, more, client) {
		await this.open(more, client);
		await this.ask('setFunctionBreakpoints', { breakpoints: [{ name: handler }] });
		return this.go('configurationDone');
	}

	async scope(name, frameId = this.frame.id) {
		const { scopes } = await this.ask('scopes', { frameId });
		return scopes.find(scope => scope.name === name).variablesReference;
	}

	async values(variablesReference, page) {
		const { variables } = await this.ask('variables', { variablesReference, ...page });
		return Object.fromEntries(variables.map(({ name, value }) => [name, value]));
	}

	async value(expression, context = 'watch') {
		return (await this.ask('evaluate', { expression, context, frameId: this.frame.id })).result;
	}

	events(name) {
		return this.messages.filter(message => message.event === name).map(message => message.body);
	}

	output(category) {
		return this.events('output').filter(body => body.category === category)
			.map(body => body.output).join('');
	}

	// A clean end shows that the sanitizers found nothing.
	async leave() {
		if (!this.ended)
			return;
		if (this._adapterProcess.exitCode === null)
			await this.ask('disconnect');
		assert.deepEqual(await this.ended, [0, null]);
		assert.equal(this.rawData.length, 0, 'standard output holds only messages');
	}
}

const matinee = (...words) => execFileSync(MATINEE, words, { encoding: 'utf8', stdio: 'pipe' });
const inTree = name => path.join(MATINEE_SOURCE, name);

module.exports = { Editor, Skip, THREAD, matinee, inTree, MAIN: inTree('test/debug/first/main.ls') };
