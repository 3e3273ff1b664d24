#!/usr/bin/env python3
"""Prints layers.json for LayersTest: what PyTorch Geometric makes of one small graph, with each layer's weights."""
import json

import torch
from torch import nn
from torch_geometric.nn import ChebConv, GATv2Conv, GCNConv, GINConv, GINEConv, GraphConv

torch.manual_seed(1)
torch.set_default_dtype(torch.float64)
pairs = torch.tensor([[0, 1], [0, 2], [1, 2], [2, 3], [3, 5], [0, 5]])  # vertex 4 stands alone
edges = torch.cat([pairs, pairs.flip(1)]).T
strengths = 1 / edges.sum(0, dtype=torch.float64)
x = torch.randn(6, 3)


def perceptron():
    return nn.Sequential(nn.Linear(3, 3), nn.ReLU())


def case(name, layer, run=lambda layer: layer(x, edges)):
    for key, weight in layer.named_parameters():
        nn.init.zeros_(weight) if key == "bias_hh_l0" else nn.init.normal_(weight)
    weights = {f"b.{name}.{key}": weight.flatten().tolist() for key, weight in layer.named_parameters()}
    return name, {**weights, "output": run(layer).flatten().tolist()}


cases = dict([
    case("gcn", GCNConv(3, 4)),
    case("graphconv", GraphConv(3, 4)),
    case("chebnet", ChebConv(3, 4, K=3), lambda layer: layer(x, edges, lambda_max=2.0)),
    case("lstm", nn.LSTM(3, 4), lambda layer: layer(x)[0]),
    case("gatv2", GATv2Conv(3, 3, heads=2, concat=False)),
    case("gin", GINConv(perceptron())),
    case("gine", GINEConv(perceptron(), edge_dim=1), lambda layer: layer(x, edges, strengths[:, None])),
])
target = torch.zeros(6, 6).index_put(tuple(edges), strengths)
errors = (nn.functional.cosine_similarity(x[:, None], x[None], dim=2) - target) ** 2
loss = (errors[target > 0].mean() + errors[(target == 0) & ~torch.eye(6, dtype=bool)].mean()) / 2
cases["input"] = {"x": x.flatten().tolist(), "cosine loss": [loss.item()]}
print(json.dumps(json.loads(json.dumps(cases), parse_float=lambda text: round(float(text), 7))))
