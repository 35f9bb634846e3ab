// Makes StirrupRuntime known to Godot. Every argument is a Variant, since only the add-on's own typed scripts call it.
#include "runtime.h"

#include <vector>

namespace stirrup::godot {

namespace {

constexpr const char* className = "StirrupRuntime";
constexpr const char* baseName = "RefCounted";
constexpr auto nameType = GDEXTENSION_VARIANT_TYPE_STRING_NAME;

GDExtensionInterfaceGetProcAddress findFunction = nullptr;
GDExtensionClassLibraryPtr library = nullptr;

template <class Function>
Function engineFunction(const char* name) {
    return reinterpret_cast<Function>(findFunction(name));
}

/// The library knows only ids, so the message gets the names that were given.
void reportFailure(const Method& method, Arguments given, const char* cause) {
    std::string names;
    for (const Variant& argument : given)
        if (const std::string text = argument.text(); !text.empty() && !text.starts_with('{'))
            names.append(names.empty() ? "\"" : ", \"").append(text).append("\"");
    printError(std::string("Stirrup: ").append(method.name).append("(").append(names).append("): ").append(cause));
}

void callWithPointers(void* described, GDExtensionClassInstancePtr instance, const GDExtensionConstTypePtr* pointers,
                      GDExtensionTypePtr result) {
    const Method& method = *static_cast<const Method*>(described);
    std::array<Variant, mostMethodArguments> copies;
    for (size_t index = 0; index < method.argumentCount; ++index)
        copies[index] = Variant::copyOf(pointers[index]);
    const Arguments given(copies.data(), method.argumentCount);
    Variant answer;
    try {
        answer = method.run(*static_cast<Runtime*>(instance), given);
    } catch (const std::exception& error) {
        reportFailure(method, given, error.what());
        answer = Variant::make(method.result);
    }
    if (result)
        answer.moveTo(result);
}

void callChecked(void* described, GDExtensionClassInstancePtr instance, const GDExtensionConstVariantPtr* pointers,
                 GDExtensionInt count, GDExtensionVariantPtr result, GDExtensionCallError* error) {
    const auto wanted = static_cast<int32_t>(static_cast<const Method*>(described)->argumentCount);
    if (count == wanted)
        callWithPointers(described, instance, pointers, result);
    else
        *error = {count < wanted ? GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS : GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS,
                  0, wanted};
}

void registerMethod(const Method& method) {
    constexpr uint32_t usualUsage = 6;
    constexpr uint32_t nilIsVariant = 1 << 17;
    Text name(method.name, nameType);
    Text noName("", nameType);
    Text noHint("", GDEXTENSION_VARIANT_TYPE_STRING);
    GDExtensionPropertyInfo any{GDEXTENSION_VARIANT_TYPE_NIL, noName.raw(), noName.raw(), 0, noHint.raw(),
                                usualUsage | nilIsVariant};
    std::vector arguments(method.argumentCount, any);
    std::vector metadata(method.argumentCount, GDEXTENSION_METHOD_ARGUMENT_METADATA_NONE);
    const GDExtensionClassMethodInfo info{name.raw(),
                                          const_cast<Method*>(&method),
                                          callChecked,
                                          callWithPointers,
                                          GDEXTENSION_METHOD_FLAGS_DEFAULT,
                                          1,
                                          &any,
                                          GDEXTENSION_METHOD_ARGUMENT_METADATA_NONE,
                                          method.argumentCount,
                                          arguments.data(),
                                          metadata.data(),
                                          0,
                                          nullptr};
    engineFunction<GDExtensionInterfaceClassdbRegisterExtensionClassMethod>("classdb_register_extension_class_method")(
        library, Text(className, nameType).raw(), &info);
}

GDExtensionObjectPtr create(void*, GDExtensionBool) {
    GDExtensionObjectPtr object = engineFunction<GDExtensionInterfaceClassdbConstructObject2>(
        "classdb_construct_object2")(Text(baseName, nameType).raw());
    engineFunction<GDExtensionInterfaceObjectSetInstance>("object_set_instance")(
        object, Text(className, nameType).raw(), new Runtime);
    return object;
}

void start(void*, GDExtensionInitializationLevel level) {
    if (level != GDEXTENSION_INITIALIZATION_SCENE)
        return;
    GDExtensionClassCreationInfo4 info{};
    info.is_exposed = 1;
    info.create_instance_func = create;
    info.free_instance_func = [](void*, GDExtensionClassInstancePtr instance) {
        delete static_cast<Runtime*>(instance);
    };
    engineFunction<GDExtensionInterfaceClassdbRegisterExtensionClass4>("classdb_register_extension_class4")(
        library, Text(className, nameType).raw(), Text(baseName, nameType).raw(), &info);
    for (const std::span<const Method> methods : {bundleMethods(), worldMethods()})
        for (const Method& method : methods)
            registerMethod(method);
}

void stop(void*, GDExtensionInitializationLevel level) {
    if (level == GDEXTENSION_INITIALIZATION_SCENE)
        engineFunction<GDExtensionInterfaceClassdbUnregisterExtensionClass>("classdb_unregister_extension_class")(
            library, Text(className, nameType).raw());
}

} // namespace

#ifdef _WIN32
#define STIRRUP_ENTRY __declspec(dllexport)
#else
#define STIRRUP_ENTRY [[gnu::visibility("default")]]
#endif

extern "C" STIRRUP_ENTRY GDExtensionBool stirrupGodotStart(GDExtensionInterfaceGetProcAddress find,
                                                           GDExtensionClassLibraryPtr own,
                                                           GDExtensionInitialization* steps) {
    findFunction = find;
    library = own;
    loadInterface(find);
    *steps = {GDEXTENSION_INITIALIZATION_SCENE, nullptr, start, stop};
    return 1;
}

} // namespace stirrup::godot
