/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "core/rules/season/matching.h"

/* Edmonds' primal-dual blossom method, in O(n³). Vertices count from 1, blossoms take the numbers
 * after them, and 0 stands for none. */

typedef enum {
  FREE,
  OUTER,
  INNER
} Label;

typedef struct {
  int from;
  int to;
  gint64 weight;
} Edge;

typedef struct {
  gint64 dual;
  Label label;
  int mate;    /* A vertex. */
  int parent;  /* The vertex that an inner node was reached from. */
  int top;     /* The outermost blossom that holds it; 0 for a blossom not in use. */
  int nearest; /* The outer vertex with the least slack to it. */
  int visit;
  GArray *ring; /* A blossom's members, from its base. */
  int *holder;  /* For each vertex inside, the member that holds it. */
  Edge *edges;  /* The tightest edge to each other node. */
} Node;

typedef struct {
  int n;
  int n_nodes;
  int visits;
  Node *nodes;
  GQueue queue;
} Graph;

#define NODE(x) (&self->nodes[x])
#define TOP(x) (NODE (x)->top)
#define MEMBER(b, i) g_array_index (NODE (b)->ring, int, i)

static gint64
slack (Graph *self, Edge edge)
{
  return NODE (edge.from)->dual + NODE (edge.to)->dual - 2 * edge.weight;
}

static gint64
least_slack (Graph *self, int x)
{
  return slack (self, NODE (NODE (x)->nearest)->edges[x]);
}

static void
offer_nearest (Graph *self, int u, int x)
{
  if (!NODE (x)->nearest || slack (self, NODE (u)->edges[x]) < least_slack (self, x))
    NODE (x)->nearest = u;
}

static void
find_nearest (Graph *self, int x)
{
  NODE (x)->nearest = 0;
  for (int u = 1; u <= self->n; u++)
    if (NODE (u)->edges[x].weight && TOP (u) != x && NODE (TOP (u))->label == OUTER)
      offer_nearest (self, u, x);
}

static void
enqueue (Graph *self, int x)
{
  if (x <= self->n)
    g_queue_push_tail (&self->queue, GINT_TO_POINTER (x));
  for (guint i = 0; x > self->n && i < NODE (x)->ring->len; i++)
    enqueue (self, MEMBER (x, i));
}

static void
set_top (Graph *self, int x, int top)
{
  TOP (x) = top;
  for (guint i = 0; x > self->n && i < NODE (x)->ring->len; i++)
    set_top (self, MEMBER (x, i), top);
}

static void
reverse_ring (Graph *self, int b)
{
  for (guint i = 1, j = NODE (b)->ring->len - 1; i < j; i++, j--) {
    int member = MEMBER (b, i);

    MEMBER (b, i) = MEMBER (b, j);
    MEMBER (b, j) = member;
  }
}

/* Turns the ring so that the way from its base to @member is of even length, and gives that. */
static guint
face_member (Graph *self, int b, int member)
{
  guint index = 0;

  while (MEMBER (b, index) != member)
    index++;
  if (index % 2 == 0)
    return index;
  reverse_ring (self, b);
  return NODE (b)->ring->len - index;
}

static void
set_mate (Graph *self, int u, int v)
{
  Edge edge = NODE (u)->edges[v];
  int member;
  guint index;

  NODE (u)->mate = edge.to;
  if (u <= self->n)
    return;

  member = NODE (u)->holder[edge.from];
  index = face_member (self, u, member);
  for (guint i = 0; i < index; i++)
    set_mate (self, MEMBER (u, i), MEMBER (u, i ^ 1));
  set_mate (self, member, v);

  for (guint i = 0; i < index; i++) {
    int passed = MEMBER (u, i);

    g_array_append_val (NODE (u)->ring, passed);
  }
  g_array_remove_range (NODE (u)->ring, 0, index);
}

static void
augment (Graph *self, int u, int v)
{
  while (TRUE) {
    int inner = TOP (NODE (u)->mate);

    set_mate (self, u, v);
    if (!inner)
      return;
    u = TOP (NODE (inner)->parent);
    v = inner;
    set_mate (self, v, u);
  }
}

static int
find_common_ancestor (Graph *self, int u, int v)
{
  self->visits++;
  while (u || v) {
    int other = v;

    if (u && NODE (u)->visit == self->visits)
      return u;
    if (u)
      NODE (u)->visit = self->visits;
    v = TOP (NODE (TOP (NODE (u)->mate))->parent);
    u = other;
  }
  return 0;
}

static void
extend_ring (Graph *self, int b, int x, int base)
{
  while (x != base) {
    int inner = TOP (NODE (x)->mate);

    g_array_append_val (NODE (b)->ring, x);
    g_array_append_val (NODE (b)->ring, inner);
    enqueue (self, inner);
    x = TOP (NODE (inner)->parent);
  }
}

static void
gather_edges (Graph *self, int b)
{
  Node *blossom = NODE (b);

  for (int x = 1; x <= self->n_nodes; x++)
    blossom->edges[x].weight = NODE (x)->edges[b].weight = 0;
  for (int x = 1; x <= self->n; x++)
    blossom->holder[x] = 0;

  for (guint i = 0; i < blossom->ring->len; i++) {
    int member = MEMBER (b, i);

    for (int x = 1; x <= self->n_nodes; x++) {
      Edge edge = NODE (member)->edges[x];

      if (edge.weight &&
          (!blossom->edges[x].weight || slack (self, edge) < slack (self, blossom->edges[x]))) {
        blossom->edges[x] = edge;
        NODE (x)->edges[b] = NODE (x)->edges[member];
      }
      if (x <= self->n && NODE (member)->holder[x])
        blossom->holder[x] = member;
    }
  }
}

static void
shrink_blossom (Graph *self, int u, int base, int v)
{
  int b = self->n + 1;

  while (b <= self->n_nodes && TOP (b))
    b++;
  self->n_nodes = MAX (self->n_nodes, b);

  NODE (b)->dual = 0;
  NODE (b)->label = OUTER;
  NODE (b)->mate = NODE (base)->mate;
  g_array_set_size (NODE (b)->ring, 0);
  g_array_append_val (NODE (b)->ring, base);
  extend_ring (self, b, u, base);
  reverse_ring (self, b);
  extend_ring (self, b, v, base);
  set_top (self, b, b);
  gather_edges (self, b);
  find_nearest (self, b);
}

static void
expand_blossom (Graph *self, int b)
{
  int entry = NODE (b)->holder[NODE (b)->edges[NODE (b)->parent].from];
  guint index = face_member (self, b, entry);

  for (guint i = 0; i < NODE (b)->ring->len; i++)
    set_top (self, MEMBER (b, i), MEMBER (b, i));

  for (guint i = 0; i < index; i += 2) {
    Node *inner = NODE (MEMBER (b, i));
    int outer = MEMBER (b, i + 1);

    inner->parent = NODE (outer)->edges[MEMBER (b, i)].from;
    inner->label = INNER;
    inner->nearest = 0;
    NODE (outer)->label = OUTER;
    find_nearest (self, outer);
    enqueue (self, outer);
  }

  NODE (entry)->label = INNER;
  NODE (entry)->parent = NODE (b)->parent;
  for (guint i = index + 1; i < NODE (b)->ring->len; i++) {
    NODE (MEMBER (b, i))->label = FREE;
    find_nearest (self, MEMBER (b, i));
  }
  TOP (b) = 0;
}

/* Follows an edge with no slack from an outer node. Returns whether the matching grew. */
static gboolean
follow (Graph *self, Edge edge)
{
  int u = TOP (edge.from);
  int v = TOP (edge.to);

  if (NODE (v)->label == FREE) {
    int next = TOP (NODE (v)->mate);

    NODE (v)->parent = edge.from;
    NODE (v)->label = INNER;
    NODE (v)->nearest = NODE (next)->nearest = 0;
    NODE (next)->label = OUTER;
    enqueue (self, next);
  } else if (NODE (v)->label == OUTER) {
    int base = find_common_ancestor (self, u, v);

    if (!base) {
      augment (self, u, v);
      augment (self, v, u);
      return TRUE;
    }
    shrink_blossom (self, u, base, v);
  }
  return FALSE;
}

static gboolean
scan (Graph *self)
{
  while (!g_queue_is_empty (&self->queue)) {
    int u = GPOINTER_TO_INT (g_queue_pop_head (&self->queue));

    for (int v = 1; NODE (TOP (u))->label != INNER && v <= self->n; v++) {
      Edge edge = NODE (u)->edges[v];

      if (!edge.weight || TOP (u) == TOP (v))
        continue;
      if (slack (self, edge))
        offer_nearest (self, u, TOP (v));
      else if (follow (self, edge))
        return TRUE;
    }
  }
  return FALSE;
}

/* Moves the duals as far as they can go. Returns FALSE once the matching is the heaviest. */
static gboolean
move_duals (Graph *self)
{
  gint64 step = G_MAXINT64;

  for (int x = 1; x <= self->n_nodes; x++) {
    if (TOP (x) != x)
      continue;
    if (x > self->n && NODE (x)->label == INNER)
      step = MIN (step, NODE (x)->dual / 2);
    if (NODE (x)->nearest && NODE (x)->label != INNER)
      step = MIN (step, least_slack (self, x) / (NODE (x)->label == OUTER ? 2 : 1));
  }

  for (int u = 1; u <= self->n; u++)
    if (NODE (TOP (u))->label == OUTER && NODE (u)->dual <= step)
      return FALSE;

  for (int x = 1; x <= self->n_nodes; x++) {
    Label label = NODE (TOP (x))->label;
    gint64 move = label == OUTER ? step : -step;

    if (label != FREE && x <= self->n)
      NODE (x)->dual -= move;
    else if (label != FREE && TOP (x) == x)
      NODE (x)->dual += 2 * move;
  }
  return TRUE;
}

static gboolean
grow_matching (Graph *self)
{
  g_queue_clear (&self->queue);
  for (int x = 1; x <= self->n_nodes; x++) {
    NODE (x)->nearest = 0;
    NODE (x)->label = TOP (x) == x && !NODE (x)->mate ? OUTER : FREE;
    if (NODE (x)->label == OUTER)
      enqueue (self, x);
  }
  if (g_queue_is_empty (&self->queue))
    return FALSE;

  while (!scan (self)) {
    if (!move_duals (self))
      return FALSE;

    for (int x = 1; x <= self->n_nodes; x++) {
      int nearest = NODE (x)->nearest;

      if (TOP (x) == x && nearest && TOP (nearest) != x && !least_slack (self, x) &&
          follow (self, NODE (nearest)->edges[x]))
        return TRUE;
    }
    for (int b = self->n + 1; b <= self->n_nodes; b++)
      if (TOP (b) == b && NODE (b)->label == INNER && !NODE (b)->dual)
        expand_blossom (self, b);
  }
  return TRUE;
}

void
orbat_match (int n, const gint64 *weights, int *partners)
{
  gsize size = 2 * (gsize) n + 1;
  g_autofree Node *nodes = g_new0 (Node, size);
  g_autofree Edge *edges = g_new0 (Edge, size * size);
  g_autofree int *holders = g_new0 (int, size *size);
  Graph graph = { n, n, 0, nodes, G_QUEUE_INIT };
  gint64 heaviest = 0;

  for (int i = 0; i < n * n; i++)
    heaviest = MAX (heaviest, weights[i]);
  for (gsize x = 0; x < size; x++)
    nodes[x] = (Node){ .ring = g_array_new (FALSE, FALSE, sizeof (int)),
                       .holder = holders + x * size,
                       .edges = edges + x * size };

  for (int u = 1; u <= n; u++) {
    nodes[u].top = nodes[u].holder[u] = u;
    nodes[u].dual = heaviest;
    for (int v = 1; v <= n; v++)
      nodes[u].edges[v] = (Edge){ u, v, weights[(u - 1) * n + v - 1] };
  }

  while (grow_matching (&graph))
    continue;

  for (int u = 1; u <= n; u++)
    partners[u - 1] = nodes[u].mate - 1;
  for (gsize x = 0; x < size; x++)
    g_array_unref (nodes[x].ring);
  g_queue_clear (&graph.queue);
}
