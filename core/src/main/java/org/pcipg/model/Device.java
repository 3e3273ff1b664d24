package org.pcipg.model;

/** Where to train. */
public enum Device {
    CPU,
    CUDA
}
