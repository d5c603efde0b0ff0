// Loaded into both servers with --import, so that neither needs to know it is being measured.
process.on('message', () => process.send(process.cpuUsage()))
process.channel.unref()
