package org.pcipg.cuda;

import static java.util.stream.Collectors.joining;

import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;
import com.sun.jna.Pointer;
import java.io.IOException;
import java.lang.reflect.Proxy;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pcipg.io.files.Setting;
import org.pcipg.tensor.ops.DeviceException;

/** Finds the user's CUDA libraries, and wraps each so that any status but success is thrown. */
final class Installation {
    /** Names the one folder to take all three libraries from. */
    static final String PROPERTY = "pcipg.cuda";

    static final int OLDEST = 12;
    static final int NEWEST = 13;

    private static final String TOO_LITTLE = "the GPU has too little free memory";

    /** Its group is the major version. */
    private static final Pattern NVRTC_FILE = Pattern.compile("(?:libnvrtc\\.so\\.|nvrtc64_)(\\d\\d)");

    /** JNA unloads a library that nothing refers to. */
    private static final Set<NativeLibrary> BUILTINS = ConcurrentHashMap.newKeySet();

    private Installation() {}

    static Driver driver() {
        String file = Platform.isWindows() ? "nvcuda.dll" : "libcuda.so.1";
        String missing = "no NVIDIA driver was found (" + file + "). Install one";
        Driver driver = load(Driver.class, List.of(file), List.of(), missing);
        return checked(Driver.class, driver, status -> switch (status) {
            case Driver.CUDA_ERROR_OUT_OF_MEMORY -> TOO_LITTLE;
            case Driver.CUDA_ERROR_STUB_LIBRARY ->
                "a toolkit's stub stands in for the NVIDIA driver. Take its stubs folder off the library path";
            case Driver.CUDA_ERROR_NO_DEVICE ->
                "the NVIDIA driver finds no GPU. See what nvidia-smi and CUDA_VISIBLE_DEVICES say";
            default -> {
                Pointer[] text = new Pointer[1];
                yield "the NVIDIA driver reports: "
                        + (driver.cuGetErrorString(status, text) == 0 ? text[0].getString(0) : "an unknown error");
            }
        });
    }

    /** Returns the newest NVRTC that is not newer than the given major version. */
    static Nvrtc nvrtc(int major) {
        Nvrtc nvrtc =
                ofToolkit(Nvrtc.class, "NVRTC", Platform.isWindows() ? "nvrtc64_#0_0.dll" : "libnvrtc.so.#", major);
        return checked(Nvrtc.class, nvrtc, status -> switch (status) {
            case Nvrtc.NVRTC_ERROR_INVALID_OPTION ->
                "this CUDA toolkit cannot compile for this GPU. A new card needs a new toolkit, and an old one CUDA "
                        + OLDEST;
            default -> "NVRTC reports: " + nvrtc.nvrtcGetErrorString(status);
        });
    }

    static Cublas cublas(int major) {
        Cublas cublas =
                ofToolkit(Cublas.class, "cuBLAS", Platform.isWindows() ? "cublas64_#.dll" : "libcublas.so.#", major);
        return checked(Cublas.class, cublas, status -> switch (status) {
            case Cublas.CUBLAS_STATUS_ALLOC_FAILED -> TOO_LITTLE;
            default -> "cuBLAS reports: " + cublas.cublasGetStatusString(status);
        });
    }

    /** Where a toolkit may be. */
    static List<Path> homes() {
        return Stream.of(
                        System.getenv("CUDA_HOME"),
                        System.getenv("CUDA_PATH"),
                        System.getenv("CONDA_PREFIX"),
                        "/usr/local/cuda")
                .filter(home -> home != null && !home.isEmpty())
                .map(Path::of)
                .toList();
    }

    private static <T extends Library> T ofToolkit(Class<T> type, String title, String pattern, int major) {
        List<String> files = IntStream.iterate(
                        Math.min(major, NEWEST), version -> version >= OLDEST, version -> version - 1)
                .mapToObj(version -> pattern.replace("#", Integer.toString(version)))
                .toList();
        List<Path> folders = homes().stream()
                .flatMap(home -> Stream.of("lib64", "lib", "bin", "bin/x64").map(home::resolve))
                .toList();
        String missing = title + " was not found (" + String.join(" or ", files)
                + "). Install the CUDA toolkit and name its folder in CUDA_HOME";
        return load(type, files, folders, missing);
    }

    /** Tries the folders, and then wherever the system looks for libraries. */
    private static <T extends Library> T load(Class<T> type, List<String> files, List<Path> folders, String missing) {
        String only = System.getProperty(PROPERTY);
        List<Path> present = (only == null ? folders : List.of(Path.of(only)))
                .stream()
                        .flatMap(folder -> files.stream().map(folder::resolve))
                        .filter(Files::exists)
                        .toList();
        if (!present.isEmpty()) {
            try {
                Path file = present.get(0).toRealPath();
                if (type == Nvrtc.class) {
                    loadBuiltins(file);
                }
                return Native.load(file.toString(), type);
            } catch (IOException | UnsatisfiedLinkError e) {
                Stream<String> reason = String.valueOf(e.getMessage()).lines().limit(2);
                throw new DeviceException(present.get(0) + " cannot be loaded: " + reason.collect(joining(" ")), e);
            }
        }
        UnsatisfiedLinkError cause = null;
        for (String file : only == null ? files : List.<String>of()) {
            try {
                return Native.load(file, type);
            } catch (UnsatisfiedLinkError e) {
                cause = e;
            }
        }
        throw new DeviceException(missing + ", or use " + Setting.DEVICE + " cpu", cause);
    }

    /** NVRTC opens its built-ins by name. Where it has no run path, they are found only if they are loaded already. */
    private static void loadBuiltins(Path nvrtc) throws IOException {
        Matcher version = NVRTC_FILE.matcher(String.valueOf(nvrtc.getFileName()));
        if (version.lookingAt()) {
            String glob = Platform.isWindows()
                    ? "nvrtc-builtins64_" + version.group(1) + "*.dll"
                    : "libnvrtc-builtins.so." + version.group(1) + "*";
            try (DirectoryStream<Path> files = Files.newDirectoryStream(nvrtc.resolveSibling("."), glob)) {
                files.forEach(file -> BUILTINS.add(NativeLibrary.getInstance(file.toString())));
            }
        }
    }

    private static <T extends Library> T checked(Class<T> type, T library, IntFunction<String> meaning) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) -> {
                    Object result = Proxy.getInvocationHandler(library).invoke(library, method, arguments);
                    if (method.getDeclaringClass() == type && result instanceof Integer status && status != 0) {
                        throw new DeviceException(
                                meaning.apply(status) + " (" + method.getName() + " returned " + status + ")");
                    }
                    return result;
                }));
    }
}
