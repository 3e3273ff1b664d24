// Stands in for libcuda, libnvrtc and libcublas in the tests, and runs the real kernels as loops on the CPU.
//
// It is stricter than a card. Work waits until the stream is synchronised. Every access is checked for bounds, type,
// alignment, reads of what was never written, and races between threads. It says nothing about speed.
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <functional>
#include <map>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

typedef uint64_t Handle;
typedef std::vector<std::function<void()>> Work;

struct Failure { int status; const char *text; };

#define REQUIRE(condition, text) if (!(condition)) throw Failure{700, text}

// ---- What the kernels need

static struct { int x; } blockIdx, blockDim, threadIdx;
using std::isfinite;

#define KERNEL static void
#define DEVICE inline
#define WATCH(...) if (watching) watch(__VA_ARGS__)
#define __popcll __builtin_popcountll

static const bool watching = !getenv("EMULATOR_UNWATCHED");
struct Buffer;
static void watch(const Buffer *, int type, long long index, int count, int bytes, int alignment, bool writing);

template <typename To, typename From> static To bits_of(From value) {
    To result;
    memcpy(&result, &value, sizeof result);
    return result;
}

#ifdef __aarch64__
typedef __fp16 Half;
#else
typedef _Float16 Half;
#endif

static float widen(unsigned short bits) { return bits_of<Half>(bits); }
static unsigned short narrow(float value) { return bits_of<unsigned short, Half>(value); }
static int __float_as_int(float value) { return bits_of<int>(value); }
static void atomicOr(int *target, int value) { *target |= value; }

#include "kernels.cu"

// ---- Memory

// The threads that last touched two bytes. Threads are numbered through all launches, and 1 stands for the host.
struct Mark { uint64_t writer, reader; };
constexpr uint64_t SEVERAL = 1ull << 63;

struct Allocation {
    size_t bytes;
    std::vector<Mark> marks;
};

static std::map<char *, Allocation> memory;
static std::vector<Mark *> launch_marks;  // by a Buffer's padding
static uint64_t first_thread = 2, this_thread = 2;

static Mark *marks_of(const void *address, size_t bytes) {
    auto after = memory.upper_bound((char *) address);
    REQUIRE(after != memory.begin(), "an address that is not allocated");
    auto &[start, allocation] = *--after;
    REQUIRE((char *) address + bytes <= start + allocation.bytes, "a range that is not inside one allocation");
    return watching ? allocation.marks.data() + ((char *) address - start) / 2 : nullptr;
}

static void touch(const void *address, size_t bytes, bool writing) {
    Mark *marks = marks_of(address, bytes);
    for (size_t i = 0; watching && i < bytes / 2; i++) {
        REQUIRE(writing || marks[i].writer, "a read of memory that was never written");
        if (writing) marks[i].writer = 1;
    }
}

static void watch(const Buffer *buffer, int type, long long index, int count, int bytes, int alignment, bool writing) {
    REQUIRE(buffer->type == type, "a buffer of another type");
    REQUIRE(index >= 0 && index + count <= (long long) buffer->rows * buffer->columns, "an access out of bounds");
    REQUIRE((uintptr_t) (buffer->data + index * bytes) % alignment == 0, "a misaligned access");
    Mark *mark = launch_marks[buffer->padding] + index * bytes / 2;
    for (Mark *end = mark + count * bytes / 2; mark < end; mark++) {
        bool read_by_another = mark->reader % SEVERAL >= first_thread && mark->reader != this_thread;
        REQUIRE(mark->writer < first_thread || mark->writer == this_thread, "a race with another thread's write");
        REQUIRE(!writing || !read_by_another, "a race with another thread's read");
        REQUIRE(writing || mark->writer, "a read of memory that was never written");
        if (writing) mark->writer = this_thread;
        else mark->reader = this_thread + (read_by_another ? SEVERAL : 0);
    }
}

// ---- Launches

static void enrol(char *argument, size_t bytes) {
    for (Buffer *buffer = (Buffer *) argument; bytes >= sizeof(Buffer); bytes -= sizeof(Buffer), buffer++) {
        size_t length = (size_t) buffer->rows * buffer->columns * (buffer->type == F16 ? 2 : 4);
        buffer->padding = launch_marks.size();
        launch_marks.push_back(marks_of(buffer->data, length));
    }
}

// Copies the arguments now, as the driver does. The threads run from the last to the first.
template <typename... Parameters>
static std::function<void()> bind(void (*kernel)(Parameters...), void **arguments, int blocks, int block) {
    for (size_t i = 0; i <= sizeof...(Parameters); i++) {
        REQUIRE((arguments[i] == nullptr) == (i == sizeof...(Parameters)), "the wrong number of arguments");
    }
    std::tuple<Parameters...> copied{*(Parameters *) *arguments++...};
    return [=]() mutable {
        launch_marks.clear();
        std::apply([](auto &...each) { (enrol((char *) &each, sizeof each), ...); }, copied);
        first_thread = this_thread + 1;
        blockDim.x = block;
        for (blockIdx.x = blocks - 1; blockIdx.x >= 0; blockIdx.x--) {
            for (threadIdx.x = block - 1; threadIdx.x >= 0; threadIdx.x--) {
                this_thread++;
                std::apply(kernel, copied);
            }
        }
    };
}

typedef std::function<void()> (*Binder)(void **, int, int);
#define ENTRY(name) {#name, [](void **arguments, int blocks, int block) { return bind(name, arguments, blocks, block); }},
static const std::map<std::string, Binder> kernels = {ENTRIES};

// ---- The state of the device

enum Kind { PROGRAM, CONTEXT, MODULE, STREAM, GRAPH, EXECUTABLE, CUBLAS };

static std::map<Handle, Kind> handles;
static std::map<Handle, Work> graphs;
static std::map<std::string, long> numbers = {{"version", 13000}, {"limit", 1l << 40}, {"devices", 1}, {"major", 9}};
static Handle last_handle = 1ull << 40, cublas_stream;
static Work queue, captured;
static bool initialised, capturing, has_workspace;
static thread_local int pushed;
static std::string running, problem;

static int create(Handle *out, Kind kind) {
    handles[*out = ++last_handle] = kind;
    return 0;
}

static void known(Handle handle, Kind kind) {
    REQUIRE(handles.count(handle) && handles[handle] == kind, "a handle that is not live, or is of another kind");
    REQUIRE(kind == PROGRAM || kind == CONTEXT || pushed, "no context is current");
}

static int destroy(Handle handle, Kind kind) {
    known(handle, kind);
    REQUIRE(kind == GRAPH || kind == PROGRAM || queue.empty(), "something was destroyed under running work");
    handles.erase(handle);
    graphs.erase(handle);
    return 0;
}

static int enqueue(Handle stream, std::function<void()> work) {
    known(stream, STREAM);
    (capturing ? captured : queue).push_back(work);
    return 0;
}

// Counts a call, makes it fail if a test asked for that, and turns a broken rule into a status.
// A call that gives something back has its effect even then, so that what is left over is the caller's fault.
static int call(const std::string &name, std::function<int()> body) {
    numbers[name]++;
    bool failing = ++numbers["calls"] == numbers["failing call"] || numbers["failing " + name];
    bool gives_back = false;
    for (const char *word : {"Destroy", "Free", "Release", "Unload", "Pop", "EndCapture"}) {
        gives_back |= name.find(word) != std::string::npos;
    }
    try {
        int status = failing && !gives_back ? 0 : body();
        if (failing) queue.clear();
        return failing ? 999 : status;
    } catch (Failure failure) {
        if (problem.empty()) problem = std::string(failure.text) + ", in " + name + " after " + running;
        queue.clear();
        return failure.status;
    }
}

#define API(name, parameters, ...) extern "C" int name parameters { return call(#name, [&]() -> int { __VA_ARGS__ }); }

// ---- For the tests

extern "C" long emulator_get(const char *name) {
    return strcmp(name, "live") == 0 ? handles.size() + memory.size() + pushed : numbers[name];
}

extern "C" void emulator_set(const char *name, long value) { numbers[name] = value; }

extern "C" const char *emulator_problem() {
    static std::string told;
    told = std::exchange(problem, "");
    return told.c_str();
}

// ---- The driver

extern "C" int cuGetErrorString(int, const char **text) {
    *text = problem.empty() ? "unknown error" : problem.c_str();
    return 0;
}

API(cuInit, (int flags), initialised = flags == 0; return numbers["devices"] ? 0 : 100;)
API(cuDriverGetVersion, (int *version), *version = numbers["version"]; return 0;)
API(cuDeviceGet, (int *device, int ordinal), REQUIRE(initialised && ordinal == 0, "no such device"); *device = 0; return 0;)
API(cuDeviceGetName, (char *name, int length, int), strncpy(name, "Emulator", length); return 0;)
API(cuDeviceGetAttribute, (int *value, int attribute, int), *value = attribute == 75 ? numbers["major"] : 0; return 0;)

static Handle context;
API(cuDevicePrimaryCtxRetain, (Handle *out, int), create(&context, CONTEXT); *out = context; return 0;)
API(cuDevicePrimaryCtxRelease_v2, (int), return destroy(context, CONTEXT);)
API(cuCtxPushCurrent_v2, (Handle handle), known(handle, CONTEXT); pushed++; return 0;)
API(cuCtxPopCurrent_v2, (Handle *out), REQUIRE(pushed, "no context to pop"); pushed--; *out = context; return 0;)

API(cuModuleLoadData, (Handle *out, const char *image),
    REQUIRE(pushed && strcmp(image, "cubin") == 0, "not an image from NVRTC");
    return create(out, MODULE);)
API(cuModuleUnload, (Handle module), return destroy(module, MODULE);)
API(cuModuleGetFunction, (const void **out, Handle module, const char *name),
    known(module, MODULE);
    REQUIRE(kernels.count(name), "no such kernel");
    *out = &*kernels.find(name);
    return 0;)

API(cuMemAlloc_v2, (char **out, size_t bytes),
    REQUIRE(pushed && bytes > 0 && !capturing, "an allocation that a driver refuses");
    if (numbers["held"] + (long) bytes > numbers["limit"]) return 2;
    numbers["peak"] = std::max(numbers["peak"], numbers["held"] += bytes);
    bool used = bytes != 32 << 20;  // cuBLAS's workspace is not worth marking
    *out = (char *) aligned_alloc(256, (bytes + 255) / 256 * 256);
    memory[*out] = {bytes, std::vector<Mark>(watching && used ? bytes / 2 + 1 : 0)};
    return 0;)
API(cuMemFree_v2, (char *address),
    REQUIRE(pushed && memory.count(address), "a free of what is not allocated");
    REQUIRE(queue.empty() && !capturing, "memory was freed under running work");
    numbers["held"] -= memory[address].bytes;
    memory.erase(address);
    free(address);
    return 0;)
API(cuMemcpyHtoDAsync_v2, (char *to, const char *from, size_t bytes, Handle stream),
    numbers["uploaded"] += bytes;
    return enqueue(stream, [=] { touch(to, bytes, true); memcpy(to, from, bytes); });)
API(cuMemcpyDtoHAsync_v2, (char *to, const char *from, size_t bytes, Handle stream),
    return enqueue(stream, [=] { running = "a copy"; touch(from, bytes, false); memcpy(to, from, bytes); });)

API(cuStreamCreate, (Handle *out, int), REQUIRE(pushed, "no context is current"); return create(out, STREAM);)
API(cuStreamDestroy_v2, (Handle stream), return destroy(stream, STREAM);)
API(cuStreamSynchronize, (Handle stream),
    known(stream, STREAM);
    REQUIRE(!capturing, "a wait during capture");
    for (auto &work : std::exchange(queue, {})) work();
    return 0;)
API(cuStreamBeginCapture_v2, (Handle stream, int),
    known(stream, STREAM);
    REQUIRE(!capturing, "a capture inside a capture");
    capturing = true;
    return 0;)
API(cuStreamEndCapture, (Handle stream, Handle *out),
    known(stream, STREAM);
    REQUIRE(capturing, "no capture to end");
    capturing = false;
    create(out, GRAPH);
    graphs[*out] = std::exchange(captured, {});
    return 0;)
API(cuGraphInstantiateWithFlags, (Handle *out, Handle graph, uint64_t),
    known(graph, GRAPH);
    create(out, EXECUTABLE);
    graphs[*out] = graphs[graph];
    return 0;)
API(cuGraphLaunch, (Handle graph, Handle stream),
    known(graph, EXECUTABLE);
    for (auto &work : graphs[graph]) enqueue(stream, work);
    return 0;)
API(cuGraphDestroy, (Handle graph), return destroy(graph, GRAPH);)
API(cuGraphExecDestroy, (Handle graph), return destroy(graph, EXECUTABLE);)

API(cuLaunchKernel, (const std::pair<const std::string, Binder> *kernel, int blocks, int grid_y, int grid_z, int block,
                     int block_y, int block_z, int shared, Handle stream, void **arguments, void **extra),
    REQUIRE(blocks > 0 && block > 0 && block <= 1024, "a grid that a card refuses");
    REQUIRE(grid_y * grid_z * block_y * block_z == 1 && !shared && !extra, "a launch that is not emulated");
    running = kernel->first;
    numbers["launched " + running]++;
    auto work = kernel->second(arguments, blocks, block);
    return enqueue(stream, [=] { running = kernel->first; work(); });)

// ---- NVRTC. The kernels were compiled with this file.

extern "C" const char *nvrtcGetErrorString(int) { return "NVRTC_ERROR"; }

API(nvrtcCreateProgram, (Handle *out, const char *source, const char *, int, void *, void *),
    REQUIRE(strlen(source) == SOURCE_BYTES, "another source than the one compiled in");
    return create(out, PROGRAM);)
API(nvrtcCompileProgram, (Handle program, int count, const char **options),
    known(program, PROGRAM);
    return count > 0 && strcmp(options[0], "--gpu-architecture=sm_90") == 0 ? 0 : 5;)
API(nvrtcGetProgramLogSize, (Handle, size_t *size), *size = 4; return 0;)
API(nvrtcGetProgramLog, (Handle, char *log), strcpy(log, "log"); return 0;)
API(nvrtcGetCUBINSize, (Handle, size_t *size), *size = 6; return 0;)
API(nvrtcGetCUBIN, (Handle, char *cubin), strcpy(cubin, "cubin"); return 0;)
API(nvrtcDestroyProgram, (Handle *program), return destroy(*program, PROGRAM);)

// ---- cuBLAS

extern "C" const char *cublasGetStatusString(int) { return problem.empty() ? "CUBLAS_STATUS" : problem.c_str(); }

API(cublasCreate_v2, (Handle *out), REQUIRE(pushed, "no context is current"); cublas_stream = 0; return create(out, CUBLAS);)
API(cublasDestroy_v2, (Handle handle), return destroy(handle, CUBLAS);)
API(cublasSetMathMode, (Handle handle, int), known(handle, CUBLAS); return 0;)
API(cublasSetStream_v2, (Handle handle, Handle stream),
    known(handle, CUBLAS);
    cublas_stream = stream;
    has_workspace = false;
    return 0;)
API(cublasSetWorkspace_v2, (Handle handle, char *start, size_t bytes),
    known(handle, CUBLAS);
    marks_of(start, bytes);
    has_workspace = (uintptr_t) start % 256 == 0;
    return 0;)

// A matrix stored column by column, as cuBLAS documents it.
struct Operand {
    char *data;
    int type, rows, columns, stride;

    size_t bytes() const { return ((size_t) stride * (columns - 1) + rows) * (type == F16 ? 2 : 4); }
    bool overlaps(Operand other) const { return data < other.data + other.bytes() && other.data < data + bytes(); }

    std::vector<float> read(bool transposed) const {
        touch(data, bytes(), false);
        std::vector<float> values((size_t) rows * columns);
        for (size_t j = 0; j < (size_t) columns; j++) {
            for (size_t i = 0, at = j * stride; i < (size_t) rows; i++, at++) {
                float value = type == F16 ? widen(((unsigned short *) data)[at]) : ((float *) data)[at];
                values[transposed ? i * columns + j : j * rows + i] = value;
            }
        }
        return values;
    }
};

static void gemm(Operand a, bool flip_a, Operand b, bool flip_b, float alpha, float beta, Operand c) {
    running = "a product";
    size_t m = c.rows, n = c.columns, k = flip_a ? a.rows : a.columns;
    std::vector<float> left = a.read(flip_a), right = b.read(flip_b), sum(m);
    std::vector<float> old = beta == 0 ? std::vector<float>(m * n) : c.read(false);
    touch(c.data, c.bytes(), true);
    for (size_t j = 0; j < n; j++) {
        std::fill(sum.begin(), sum.end(), 0);
        for (size_t p = 0; p < k; p++) {
            float factor = right[j * k + p], *column = &left[p * m], *total = sum.data();
#pragma omp simd
            for (size_t i = 0; i < m; i++) total[i] += factor * column[i];
        }
        for (size_t i = 0; i < m; i++) {
            float value = alpha * sum[i] + beta * old[j * m + i];
            if (c.type == F16) ((unsigned short *) c.data)[j * c.stride + i] = narrow(value);
            else ((float *) c.data)[j * c.stride + i] = value;
        }
    }
}

API(cublasGemmEx, (Handle handle, int flip_a, int flip_b, int m, int n, int k, const float *alpha, char *a_data,
                   int a_type, int lda, char *b_data, int b_type, int ldb, const float *beta, char *c_data, int c_type,
                   int ldc, int compute, int algorithm),
    known(handle, CUBLAS);
    Operand a{a_data, a_type, flip_a ? k : m, flip_a ? m : k, lda};
    Operand b{b_data, b_type, flip_b ? n : k, flip_b ? k : n, ldb};
    Operand c{c_data, c_type, m, n, ldc};
    REQUIRE(compute == 68 && algorithm == -1 && has_workspace, "a product that is not set up as documented");
    REQUIRE(a_type == b_type && (a_type == F16 || a_type == F32) && (c_type == a_type || c_type == F32),
            "types that cuBLAS does not multiply");
    REQUIRE(m > 0 && n > 0 && k > 0 && lda >= a.rows && ldb >= b.rows && ldc >= m, "sizes that cuBLAS refuses");
    REQUIRE(!c.overlaps(a) && !c.overlaps(b), "a product written over its factor");
    return enqueue(cublas_stream, [=, alpha = *alpha, beta = *beta] { gemm(a, flip_a, b, flip_b, alpha, beta, c); });)
