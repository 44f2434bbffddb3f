// Tells VS Code to run "matinee dap" for the launch type "matinee".
const vscode = require('vscode');

function createDebugAdapterDescriptor(session) {
	const program = vscode.workspace.getConfiguration('matinee').get('path');
	const cwd = session.workspaceFolder?.uri.fsPath;
	return new vscode.DebugAdapterExecutable(program, ['dap'], { cwd });
}

exports.activate = context => {
	context.subscriptions.push(
		vscode.debug.registerDebugAdapterDescriptorFactory('matinee', { createDebugAdapterDescriptor }));
};
