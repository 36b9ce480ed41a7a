/* Exploring a search tree in rounds, on any number of threads, with the same result. */
#ifndef ENGINES_BACKTRACK_TOUR_TREE_H
#define ENGINES_BACKTRACK_TOUR_TREE_H

#include "forms/graph.h"

/* A node is described by its number of children: 0 for a dead end, or this for a solution. */
#define TREE_SOLUTION UINT32_MAX

/* What a tree is grown from. */
typedef struct {
    const Graph *graph;
    uint64_t seed;
    const Vertex *guide; /* a known solution, to be reached first; may be NULL */
} Problem;

typedef struct {
    void *cursor; /* a new one, which stands there */
    uint32_t children;
} Root;

/* A cursor stands at one node. What it does there must depend only on the path from the root. */
typedef struct {
    Root (*start)(Job *job, const Problem *problem);
    /* Moves to a child and describes it. */
    uint32_t (*descend)(Job *job, void *cursor, uint32_t child);
    void (*ascend)(void *cursor);
    /* At a solution: every vertex, in order. */
    const Vertex *(*read)(void *cursor);
} Tree;

/* Returns whether another solution is wanted. */
typedef bool Collector(Job *job, const Vertex *order, void *data);

typedef struct {
    bool over; /* the tree is exhausted, or the collector has had enough */
    uint64_t solutions, nodes;
    uint64_t work; /* of the last round; the same at any thread count */
} Progress;

typedef struct Exploration Exploration;

/* With no collector, solutions are only counted. */
Exploration *exploration_new(Job *job, const Tree *tree, const Problem *problem, uint32_t threads,
                             Collector *collect, void *data);

/* Does one more round. Solutions are collected one at a time, in a fixed order. */
Progress exploration_advance(Job *job, Exploration *exploration);

#endif
