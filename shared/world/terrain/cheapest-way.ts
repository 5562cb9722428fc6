import FlatQueue from 'flatqueue'

/** From the nearest goal back to the start; empty if no goal can be reached. */
export function cheapestWay<Node>(
  start: Node,
  stepsFrom: (node: Node) => [next: Node, cost: number][],
  isGoal: (node: Node) => boolean,
): Node[] {
  const best = new Map<Node, { cost: number; from?: Node }>([[start, { cost: 0 }]])
  const frontier = new FlatQueue<[Node, number]>()
  frontier.push([start, 0], 0)
  for (let next = frontier.pop(); next; next = frontier.pop()) {
    const [from, spent] = next
    if (spent !== best.get(from)?.cost) continue
    if (isGoal(from)) {
      const way: Node[] = []
      for (let node: Node | undefined = from; node !== undefined; node = best.get(node)?.from) way.push(node)
      return way
    }
    for (const [node, step] of stepsFrom(from)) {
      const cost = spent + step
      if (cost >= (best.get(node)?.cost ?? Infinity)) continue
      best.set(node, { cost, from })
      frontier.push([node, cost], cost)
    }
  }
  return []
}
