// ES5 and apart from the bundle, so that it runs where nothing else does.
;(function () {
  var root = document.getElementById('root')
  var reportsLeft = 10

  function report(kind, trace) {
    // Its file, line and column alone: a message or an address may hold a name or a token.
    var place = /\/assets\/[\w-]+\.(js|css)(:\d+){0,2}/.exec(trace)
    var query = 'kind=' + encodeURIComponent(kind) + '&at=' + encodeURIComponent(place ? place[0] : '')
    if (reportsLeft-- > 0 && navigator.sendBeacon) navigator.sendBeacon('/fault?' + query)
  }

  function showIfBlank() {
    if (root.parentNode) document.getElementById('broken').hidden = root.firstChild !== null
  }

  function hasRules(link) {
    try {
      return link.sheet.cssRules.length > 0
      // eslint-disable-next-line @typescript-eslint/no-unused-vars -- ES5 needs the name.
    } catch (unreadable) {
      return false
    }
  }

  function fail(kind, trace) {
    report(kind, trace)
    setTimeout(showIfBlank)
  }

  // throwIfAborted arrived in exactly Safari 15.4 and Chrome 100; Firefox had it long before it had Segmenter.
  if (!(window.AbortSignal && AbortSignal.prototype.throwIfAborted && window.HTMLDialogElement && Intl.Segmenter)) {
    document.getElementById('too-old').removeAttribute('hidden')
    document.body.removeChild(root)
    return report('TooOldError', '')
  }

  addEventListener(
    'error',
    function (event) {
      // A layout that settles a frame late is no fault.
      if (/^ResizeObserver/.test(event.message)) return
      if (event.target !== window) return fail('LoadError', event.target.src || event.target.href)
      var error = event.error || {}
      fail(error.name, error.stack + ' ' + [event.filename, event.lineno, event.colno].join(':'))
    },
    true,
  )
  addEventListener('unhandledrejection', function (event) {
    var error = event.reason || {}
    fail(error.name, error.stack + ' ' + error.message)
  })
  // A style sheet has failed before this script runs, and a page without it cannot be played on.
  var links = document.querySelectorAll('link[rel=stylesheet]')
  for (var index = 0; index < links.length; index++) {
    if (hasRules(links[index])) continue
    report('LoadError', links[index].href)
    document.getElementById('broken').hidden = false
    if (root.parentNode) document.body.removeChild(root)
  }
  new MutationObserver(function () {
    if (root.firstChild) showIfBlank()
  }).observe(root, { childList: true })
  document.getElementById('reload').onclick = function () {
    location.reload()
  }
})()
