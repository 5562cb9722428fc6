postMessage('started')
