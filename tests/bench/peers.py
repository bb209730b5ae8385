"""The Python peers' side of each task, each at its best. Takes one request as JSON and prints one result."""

import json
import os
import resource
import statistics
import sys
import time
from importlib.metadata import version

import fastcluster
import kmedoids
import numpy as np
from sklearn.cluster import KMeans
from sklearn.manifold import TSNE, trustworthiness
from sklearn.metrics import pairwise_distances, silhouette_score
from threadpoolctl import threadpool_limits

request = json.loads(sys.argv[1])
table = np.loadtxt(request["file"], delimiter=",", skiprows=1)
rows, classes = np.ascontiguousarray(table[:, :-1]), table[:, -1]
k, distance = request["k"], request["distance"]


def matrix():
    # python-kmedoids reads columns, so the transposed float32 matrix is by far its fastest input.
    return pairwise_distances(rows.astype(np.float32), metric=distance).astype(np.float32, copy=False).T


def first_medoids():
    return np.array(request["start"]) if "start" in request else k


def best_of(starts, seed, threads):
    distances = matrix()
    seeds = range(seed * starts, (seed + 1) * starts)
    return min(kmedoids.fasterpam(distances, k, random_state=each, n_cpu=threads).loss for each in seeds)


def ward(on_vectors):
    return (fastcluster.linkage_vector if on_vectors else fastcluster.linkage)(rows, "ward")[:, 2].sum()


THREADS = sorted({1, os.cpu_count()})
# Each task lists the ways in which it can be run. The fastest counts.
TASKS = {
    "fasterpam": (THREADS, lambda seed, threads: best_of(1, seed, threads)),
    "auto": (THREADS, lambda seed, threads: best_of(10, seed, threads)),
    "alternate": ([1], lambda seed, _: kmedoids.alternating(matrix(), first_medoids(), random_state=seed).loss),
    "kmeans": (THREADS, lambda seed, _: KMeans(k, n_init=10, random_state=seed).fit(rows).inertia_),
    "ward": ([False, True], lambda _, on_vectors: ward(on_vectors)),
    "average": ([1], lambda *_: fastcluster.linkage(rows, "average")[:, 2].sum()),
    "silhouette": ([1], lambda *_: silhouette_score(rows, classes, metric=distance)),
    "tsne": ([1], lambda seed, _: TSNE(random_state=seed, n_jobs=-1).fit_transform(rows)),
}


def measure(run, way):
    seconds, values = [], []
    with threadpool_limits(way if request["task"] == "kmeans" else None):
        for seed in range(request["seeds"] + 1):
            began = time.perf_counter()
            values.append(run(seed, way))
            seconds.append(time.perf_counter() - began)
    # The first run only warms up.
    return {"seconds": seconds[1:], "values": values[1:]}


ways, run = TASKS[request["task"]]
result = min((measure(run, way) for way in ways), key=lambda each: statistics.median(each["seconds"]))
result["megabytes"] = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 1024)
if request["task"] == "tsne":
    result["values"] = [trustworthiness(rows, each) for each in result["values"]]
    with open(request["map"]) as our_map:
        result["ourValues"] = [trustworthiness(rows, np.array(json.load(our_map)).T)]
result["values"] = [float(value) for value in result["values"]]
result["versions"] = [f"{name} {version(name)}" for name in ("kmedoids", "scikit-learn", "fastcluster")]
print(json.dumps(result))
