package org.pcipg.model;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.pcipg.io.InputException;
import org.pcipg.io.files.Setting;
import org.pcipg.tensor.Precision;
import org.pcipg.tensor.ops.Accelerator;
import org.pcipg.tensor.ops.DeviceException;

/**
 * What trains the model. Processors round differently, so each gives a slightly different result.
 *
 * @param card the GPU's name, and empty for the CPU
 */
public record Processor(Device device, Precision precision, String card) {
    public static final Processor CPU = new Processor(Device.CPU, Precision.FP32, "");

    /**
     * Finds the device, or says what it lacks. Only {@link Device#CUDA} loads anything.
     *
     * @param precision null for the device's usual: 32 bits on the CPU, and 16 on a GPU
     */
    public static Processor find(Device device, @Nullable Precision precision) {
        if (device != Device.CUDA) {
            if (precision == Precision.FP16) {
                throw new InputException(Setting.PRECISION + " fp16 needs " + Setting.DEVICE + " cuda");
            }
            return CPU;
        }
        try {
            return new Processor(
                    device,
                    Objects.requireNonNullElse(precision, Precision.FP16),
                    Accelerator.find().cardName());
        } catch (DeviceException e) {
            throw e.explained();
        }
    }

    /** Says what it is, such as "the CPU in FP32". */
    public String summary() {
        return (device == Device.CUDA ? card : "the CPU") + " in " + precision;
    }
}
