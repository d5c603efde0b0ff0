import { use, type ComponentType, type ReactElement } from 'react'

/** Loads at the first call. Once it has, React's `use` reads it with no suspending, which would show a fallback. */
export function loadOnce<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let loading: Promise<Value> | undefined
  function start(): Promise<Value> {
    const started = load()
    started.then((value) => Object.assign(started, { status: 'fulfilled', value }), console.error)
    return started
  }
  return () => (loading ??= start())
}

interface Preloading {
  preload: () => Promise<unknown>
}

export type Preloadable<Props> = ComponentType<Props> & Partial<Preloading>

/** Like `lazy`, which shows its fallback once even if its module is there already. */
export function preloadable<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ((props: Props) => ReactElement) & Preloading {
  const preload = loadOnce(load)
  function Loaded(props: Props): ReactElement {
    const { default: Component } = use(preload())
    return <Component {...props} />
  }
  return Object.assign(Loaded, { preload })
}
