// The least that an Electron app can be: one window of the same size, with one button that opens one dialog.
const { app, BrowserWindow } = require('electron')

const PAGE = '<button onclick="answer.showModal()">Host a party</button><dialog id="answer">Empty</dialog>'

app.whenReady().then(() => new BrowserWindow({ width: 1200, height: 800 }).loadURL(`data:text/html,${PAGE}`))
