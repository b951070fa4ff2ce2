package java.lang.annotation;

@Complete interface Annotation { Class<Annotation> annotationType(); }
