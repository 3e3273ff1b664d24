package org.pcipg.model;

/** Where to train. */
public enum Device {
    /** The CPU, until the GPU's back end has been timed on a card. */
    AUTO,
    CPU,
    CUDA
}
