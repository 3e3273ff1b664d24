package org.pcipg.model;

import org.pcipg.tensor.Precision;

/**
 * What trains the model. Processors round differently, so each gives a slightly different result.
 *
 * @param card the GPU's name, and empty for the CPU
 */
public record Processor(Device device, Precision precision, String card) {
    public static final Processor CPU = new Processor(Device.CPU, Precision.FP32, "");
}
