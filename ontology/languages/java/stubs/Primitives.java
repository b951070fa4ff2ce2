package builtin;

class void {} class boolean {} class char {} class byte {} class short {} class int {} class long {} class float {}
class double {}
@Complete class Array<T> implements Cloneable, java.io.Serializable { final int length; T[] clone(); }
