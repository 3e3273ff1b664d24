package org.pcipg.cuda;

import com.sun.jna.Native;
import org.pcipg.io.files.Setting;
import org.pcipg.tensor.ops.DeviceException;

/** The first GPU that the driver shows, and the libraries that suit it. Finding it takes none of its memory. */
final class Card {
    final Driver driver = Installation.driver();
    final Nvrtc nvrtc;
    final Cublas cublas;
    final int device;

    /** Throws a {@link DeviceException} that says what is missing, if anything is. */
    Card() {
        int[] value = new int[1];
        driver.cuInit(0);
        driver.cuDriverGetVersion(value);
        int major = value[0] / 1000;
        if (major < Installation.OLDEST) {
            throw new DeviceException("the NVIDIA driver is for CUDA " + major + ", and " + Installation.OLDEST
                    + " or later is needed. Update it, or use " + Setting.DEVICE + " cpu");
        }
        driver.cuDeviceGet(value, 0);
        device = value[0];
        nvrtc = Installation.nvrtc(major);
        cublas = Installation.cublas(major);
    }

    String name() {
        byte[] name = new byte[256];
        driver.cuDeviceGetName(name, name.length, device);
        return Native.toString(name);
    }

    /** The compute capability, such as 90. */
    int capability() {
        int[] major = new int[1];
        int[] minor = new int[1];
        driver.cuDeviceGetAttribute(major, Driver.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, device);
        driver.cuDeviceGetAttribute(minor, Driver.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, device);
        return 10 * major[0] + minor[0];
    }
}
