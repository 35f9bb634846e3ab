#include "variant.h"

#include <algorithm>
#include <cstring>

namespace stirrup::godot {

namespace {

struct Interface {
    GDExtensionInterfacePrintError printError;
    GDExtensionInterfaceStringNewWithUtf8Chars newString;
    GDExtensionInterfaceStringNameNewWithUtf8Chars newName;
    GDExtensionInterfaceStringToUtf8Chars toUtf8;
    GDExtensionInterfaceVariantGetPtrDestructor destructorOf;
    GDExtensionInterfaceGetVariantFromTypeConstructor wrapperOf;
    GDExtensionInterfaceGetVariantToTypeConstructor unwrapperOf;
    GDExtensionInterfaceVariantNewCopy copy;
    GDExtensionInterfaceVariantDestroy destroy;
    GDExtensionInterfaceVariantConstruct construct;
    GDExtensionInterfaceVariantGetType typeOf;
    GDExtensionInterfaceVariantCall call;
    GDExtensionInterfaceVariantGetIndexed getItem;
    GDExtensionInterfaceVariantSetIndexed setItem;
    GDExtensionInterfaceVariantSetKeyed setField;
    GDExtensionInterfacePackedByteArrayOperatorIndex byteAt;
    GDExtensionInterfacePackedByteArrayOperatorIndexConst constByteAt;
};

Interface engine;

constexpr size_t mostArguments = 4;
using PackedArray = std::array<void*, 2>;

std::array<GDExtensionConstVariantPtr, mostArguments> pointersTo(std::initializer_list<Variant> arguments) {
    std::array<GDExtensionConstVariantPtr, mostArguments> pointers{};
    std::ranges::transform(arguments, pointers.begin(), [](const Variant& one) { return &one; });
    return pointers;
}

} // namespace

void loadInterface(GDExtensionInterfaceGetProcAddress find) {
    const auto load = [&]<class Function>(Function& function, const char* name) {
        function = reinterpret_cast<Function>(find(name));
    };
    load(engine.printError, "print_error");
    load(engine.newString, "string_new_with_utf8_chars");
    load(engine.newName, "string_name_new_with_utf8_chars");
    load(engine.toUtf8, "string_to_utf8_chars");
    load(engine.destructorOf, "variant_get_ptr_destructor");
    load(engine.wrapperOf, "get_variant_from_type_constructor");
    load(engine.unwrapperOf, "get_variant_to_type_constructor");
    load(engine.copy, "variant_new_copy");
    load(engine.destroy, "variant_destroy");
    load(engine.construct, "variant_construct");
    load(engine.typeOf, "variant_get_type");
    load(engine.call, "variant_call");
    load(engine.getItem, "variant_get_indexed");
    load(engine.setItem, "variant_set_indexed");
    load(engine.setField, "variant_set_keyed");
    load(engine.byteAt, "packed_byte_array_operator_index");
    load(engine.constByteAt, "packed_byte_array_operator_index_const");
}

void printError(const std::string& message) {
    engine.printError(message.c_str(), "Stirrup", "addons/stirrup", 0, 1);
}

Text::Text(const char* utf8, GDExtensionVariantType type) : type_(type) {
    (type == GDEXTENSION_VARIANT_TYPE_STRING ? engine.newString : engine.newName)(raw(), utf8);
}

Text::~Text() {
    engine.destructorOf(type_)(raw());
}

Variant::Variant(bool value) {
    GDExtensionBool stored = value ? 1 : 0;
    engine.wrapperOf(GDEXTENSION_VARIANT_TYPE_BOOL)(raw(), &stored);
}

Variant::Variant(std::int64_t value) {
    engine.wrapperOf(GDEXTENSION_VARIANT_TYPE_INT)(raw(), &value);
}

Variant::Variant(double value) {
    engine.wrapperOf(GDEXTENSION_VARIANT_TYPE_FLOAT)(raw(), &value);
}

Variant::Variant(const char* utf8) {
    engine.wrapperOf(GDEXTENSION_VARIANT_TYPE_STRING)(raw(), Text(utf8, GDEXTENSION_VARIANT_TYPE_STRING).raw());
}

Variant::Variant(const Variant& other) {
    engine.copy(raw(), other.raw());
}

Variant& Variant::operator=(Variant other) noexcept {
    std::swap(bytes_, other.bytes_);
    return *this;
}

Variant::~Variant() {
    engine.destroy(raw());
}

Variant Variant::copyOf(GDExtensionConstVariantPtr other) {
    Variant copy;
    engine.copy(copy.raw(), other);
    return copy;
}

void Variant::moveTo(GDExtensionVariantPtr other) {
    engine.destroy(other);
    engine.copy(other, raw());
}

Variant Variant::make(GDExtensionVariantType type, std::initializer_list<Variant> arguments) {
    Variant made;
    GDExtensionCallError error;
    engine.construct(type, made.raw(), pointersTo(arguments).data(), static_cast<int32_t>(arguments.size()), &error);
    return made;
}

Variant Variant::dictionary(std::initializer_list<std::pair<const char*, Variant>> fields) {
    Variant made = make(GDEXTENSION_VARIANT_TYPE_DICTIONARY);
    GDExtensionBool isValid = 0;
    for (const auto& [name, value] : fields)
        engine.setField(made.raw(), Variant(name).raw(), value.raw(), &isValid);
    return made;
}

Variant Variant::ofBytes(std::string_view bytes) {
    constexpr auto type = GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY;
    const Variant sized = make(type);
    sized.call("resize", {static_cast<std::int64_t>(bytes.size())});
    PackedArray array{};
    engine.unwrapperOf(type)(array.data(), sized.raw());
    if (!bytes.empty())
        std::memcpy(engine.byteAt(array.data(), 0), bytes.data(), bytes.size());
    Variant made;
    engine.wrapperOf(type)(made.raw(), array.data());
    engine.destructorOf(type)(array.data());
    return made;
}

GDExtensionVariantType Variant::type() const {
    return engine.typeOf(raw());
}

double Variant::number() const {
    double value = 0;
    if (type() <= GDEXTENSION_VARIANT_TYPE_FLOAT)
        engine.unwrapperOf(GDEXTENSION_VARIANT_TYPE_FLOAT)(&value, raw());
    return value;
}

std::int64_t Variant::whole() const {
    std::int64_t value = 0;
    if (type() <= GDEXTENSION_VARIANT_TYPE_FLOAT)
        engine.unwrapperOf(GDEXTENSION_VARIANT_TYPE_INT)(&value, raw());
    return value;
}

std::string Variant::text() const {
    constexpr auto stringType = GDEXTENSION_VARIANT_TYPE_STRING;
    if (type() != stringType && type() != GDEXTENSION_VARIANT_TYPE_STRING_NAME)
        return {};
    std::array<void*, 1> string{};
    engine.unwrapperOf(stringType)(string.data(), raw());
    std::string utf8(engine.toUtf8(string.data(), nullptr, 0), '\0');
    engine.toUtf8(string.data(), utf8.data(), static_cast<GDExtensionInt>(utf8.size()));
    engine.destructorOf(stringType)(string.data());
    return utf8;
}

std::string Variant::bytes() const {
    constexpr auto arrayType = GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY;
    if (type() != arrayType || size() == 0)
        return {};
    PackedArray array{};
    engine.unwrapperOf(arrayType)(array.data(), raw());
    std::string copy(reinterpret_cast<const char*>(engine.constByteAt(array.data(), 0)), size());
    engine.destructorOf(arrayType)(array.data());
    return copy;
}

Variant Variant::operator[](std::int64_t index) const {
    Variant item;
    GDExtensionBool isValid = 0;
    GDExtensionBool isOutside = 0;
    engine.getItem(raw(), index, item.raw(), &isValid, &isOutside);
    return item;
}

void Variant::setItem(std::int64_t index, const Variant& value) {
    GDExtensionBool isValid = 0;
    GDExtensionBool isOutside = 0;
    engine.setItem(raw(), index, value.raw(), &isValid, &isOutside);
}

Variant Variant::call(const char* method, std::initializer_list<Variant> arguments) const {
    Variant result;
    GDExtensionCallError error;
    engine.call(raw(), Text(method, GDEXTENSION_VARIANT_TYPE_STRING_NAME).raw(), pointersTo(arguments).data(),
                static_cast<GDExtensionInt>(arguments.size()), result.raw(), &error);
    return result;
}

} // namespace stirrup::godot
