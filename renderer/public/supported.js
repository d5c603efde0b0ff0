// ES5, so that any browser can run it. throwIfAborted arrived in exactly Safari 15.4 and Chrome 100;
// Firefox had it long before it had Segmenter.
if (!(window.AbortSignal && AbortSignal.prototype.throwIfAborted && window.HTMLDialogElement && Intl.Segmenter)) {
  document.getElementById('too-old').removeAttribute('hidden')
  document.body.removeChild(document.getElementById('root'))
}
