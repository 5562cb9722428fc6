import { spawn } from 'node:child_process'
import { EventEmitter } from 'node:events'
import { PassThrough } from 'node:stream'
import { expect, onTestFinished, test, vi } from 'vitest'
import { onQuitSignal } from '../host/signals'
import { runOnElectron } from './desktop'

vi.mock('node:child_process', () => ({ spawn: vi.fn() }))
vi.mock('./electron-binary', () => ({ electronBinary: async () => 'electron.exe' }))
vi.mock('../host/signals', () => ({ onQuitSignal: vi.fn(() => () => {}) }))

test('on Windows, Ctrl+C asks Electron to quit through a second instance, and waits for it', async () => {
  const { platform } = process
  Object.defineProperty(process, 'platform', { value: 'win32' })
  onTestFinished(() => void Object.defineProperty(process, 'platform', { value: platform }))
  const streams = { stdout: new PassThrough(), stderr: new PassThrough() }
  const child = Object.assign(new EventEmitter(), streams, { kill: vi.fn() })
  spawn.mockReturnValueOnce(child).mockReturnValueOnce(new EventEmitter())

  const running = runOnElectron('app', ['--data-dir=data'])
  await vi.waitUntil(() => onQuitSignal.mock.lastCall)
  onQuitSignal.mock.lastCall[0]()
  expect(spawn.mock.lastCall.slice(0, 2)).toEqual(['electron.exe', ['app', '--data-dir=data', '--quit']])
  expect(child.kill).not.toHaveBeenCalled()
  child.emit('close', 0)
  expect(await running).toBe(0)
})
